<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.popslide.Popslide</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <name>Popslide</name>
  <summary>Star Pop, Klotski and Numbers, with hints and a coach</summary>
  <summary xml:lang="zh-CN">消灭星星、华容道与数字华容道，附带提示和教练</summary>
  <description>
    <p>Three classic puzzles with strong solvers inside. They give a hint from any position, coach you as you play, review your game afterwards, and make fresh boards of known difficulty.</p>
    <p xml:lang="zh-CN">三款经典益智游戏，内置强大的求解器：任何局面都能给出提示，边玩边指导，结束后复盘，还能生成难度已知的新棋盘。</p>
  </description>
  <launchable type="desktop-id">popslide.desktop</launchable>
  <provides>
    <binary>popslide</binary>
    <binary>popslide-cli</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
