## Lists

between-items = { ", " }

## Directions

direction-up = up
direction-down = down
direction-left = left
direction-right = right

## Plans

plan-so-far = So far
plan-reach-the-picture = Reach the position in the picture.
plan-whole-way = The whole way
