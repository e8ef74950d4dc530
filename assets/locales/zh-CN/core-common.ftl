## Lists

between-items = 、

## Directions

direction-up = 上
direction-down = 下
direction-left = 左
direction-right = 右

## Plans

plan-so-far = 到目前
plan-reach-the-picture = 走到图中的局面。
plan-whole-way = 全程
