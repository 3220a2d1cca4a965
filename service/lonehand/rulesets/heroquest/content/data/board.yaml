# x and y count from 0 at the top left, as a quest book prints the board.
# A letter is a room, and a dot is corridor.
rows:
  - ".........................."
  - ".AAAABBBBCCC..FFFGGGGHHHH."
  - ".AAAABBBBCCC..FFFGGGGHHHH."
  - ".AAAABBBBCCC..FFFGGGGHHHH."
  - ".DDDDEEEECCC..FFFGGGGHHHH."
  - ".DDDDEEEECCC..FFFIIIIJJJJ."
  - ".DDDDEEEE........IIIIJJJJ."
  - ".DDDDEEEE.KKKKKK.IIIIJJJJ."
  - ".DDDDEEEE.KKKKKK.IIIIJJJJ."
  - "..........KKKKKK.........."
  - ".LLLLMMNN.KKKKKK.SSSSTTTT."
  - ".LLLLMMNN.KKKKKK.SSSSTTTT."
  - ".LLLLMMNN........SSSSTTTT."
  - ".LLLLPPPPQQQ..RRRRSSSTTTT."
  - ".OOOOPPPPQQQ..RRRRUUUVVVV."
  - ".OOOOPPPPQQQ..RRRRUUUVVVV."
  - ".OOOOPPPPQQQ..RRRRUUUVVVV."
  - ".OOOOPPPPQQQ..RRRRUUUVVVV."
  - ".........................."
# The corridors overlap at their junctions.
corridors:
  - {key: top-edge, x: 0, y: 0, width: 26, height: 1}
  - {key: bottom-edge, x: 0, y: 18, width: 26, height: 1}
  - {key: left-edge, x: 0, y: 0, width: 1, height: 19}
  - {key: right-edge, x: 25, y: 0, width: 1, height: 19}
  - {key: top-spoke, x: 12, y: 0, width: 2, height: 7}
  - {key: bottom-spoke, x: 12, y: 12, width: 2, height: 7}
  - {key: left-spoke, x: 0, y: 9, width: 10, height: 1}
  - {key: right-spoke, x: 16, y: 9, width: 10, height: 1}
  - {key: inner-left, x: 9, y: 6, width: 1, height: 7}
  - {key: inner-right, x: 16, y: 6, width: 1, height: 7}
  - {key: inner-top, x: 9, y: 6, width: 8, height: 1}
  - {key: inner-bottom, x: 9, y: 12, width: 8, height: 1}
