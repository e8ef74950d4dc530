## Pictures that cannot be read

picture-too-many-bytes = the picture is larger than { $most } MiB
picture-too-many-pixels = the picture is { $width }×{ $height }, but the limit is { $most } megapixels
picture-unknown-format = this is not a PNG, JPEG or WebP picture
picture-damaged = the picture is damaged or incomplete
picture-no-board = no { $puzzle ->
        [star-pop] Star Pop
        [klotski] Klotski
       *[numbers] Numbers
    } board was found in the picture
picture-corners = the four corners must go round the board, with no sides crossed or bent inwards
picture-size = the board is { $width }×{ $height }, but must be from { $least }×{ $least } to { $most }×{ $most }

## Boards that were read

picture-note = the board was read from a picture, so check it against the original
picture-doubts = doubtful cells, as row,column from 0: { $cells }
