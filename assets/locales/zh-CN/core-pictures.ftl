## Pictures that cannot be read

picture-too-many-bytes = 图片超过了 { $most } MiB
picture-too-many-pixels = 图片为 { $width }×{ $height }，超过了 { $most } 百万像素的上限
picture-unknown-format = 这不是 PNG、JPEG 或 WebP 图片
picture-damaged = 图片已损坏或不完整
picture-no-board = 图片中没有找到{ $puzzle ->
        [star-pop] 消灭星星
        [klotski] 华容道
       *[numbers] 数字华容道
    }的棋盘
picture-corners = 四个角必须依次围住棋盘，各边不能交叉或内凹
picture-size = 棋盘为 { $width }×{ $height }，但必须在 { $least }×{ $least } 到 { $most }×{ $most } 之间

## Boards that were read

picture-note = 棋盘是从图片中识别的，请与原图核对
picture-doubts = 没有把握的格子（行,列，从 0 数起）：{ $cells }
