<?xml version="1.0" encoding="UTF-8"?>
<puzzleset>
<puzzle type="grid" defaultcolor="black">
<title>Sailing boat</title>
<color name="white" char=".">ffffff</color>
<color name="black" char="X">000000</color>
<color name="b" char="b">1d4ed8</color>
<color name="r" char="r">d62828</color>
<color name="y" char="y">f5a50a</color>
<clues type="columns">
<line><count color="y">2</count><count color="b">2</count></line>
<line><count color="y">4</count><count>1</count><count color="b">2</count></line>
<line><count color="y">4</count><count color="r">1</count><count>2</count><count color="b">2</count></line>
<line><count color="y">2</count><count color="r">2</count><count>3</count><count color="b">1</count></line>
<line><count color="r">3</count><count>3</count><count color="b">1</count></line>
<line><count color="r">4</count><count>3</count><count color="b">1</count></line>
<line><count color="r">6</count><count>3</count><count color="b">1</count></line>
<line><count>12</count><count color="b">1</count></line>
<line><count color="r">1</count><count color="r">6</count><count>3</count><count color="b">1</count></line>
<line><count color="r">1</count><count color="r">5</count><count>3</count><count color="b">1</count></line>
<line><count color="r">4</count><count>3</count><count color="b">1</count></line>
<line><count color="r">3</count><count>3</count><count color="b">1</count></line>
<line><count color="r">2</count><count>2</count><count color="b">2</count></line>
<line><count color="r">1</count><count>1</count><count color="b">2</count></line>
<line><count color="b">2</count></line>
</clues>
<clues type="rows">
<line></line>
<line><count color="y">2</count><count>1</count><count color="r">2</count></line>
<line><count color="y">4</count><count>1</count></line>
<line><count color="y">4</count><count color="r">1</count><count>1</count><count color="r">1</count></line>
<line><count color="y">2</count><count color="r">1</count><count>1</count><count color="r">2</count></line>
<line><count color="r">2</count><count>1</count><count color="r">3</count></line>
<line><count color="r">3</count><count>1</count><count color="r">4</count></line>
<line><count color="r">4</count><count>1</count><count color="r">5</count></line>
<line><count color="r">5</count><count>1</count><count color="r">6</count></line>
<line><count>1</count></line>
<line><count>13</count></line>
<line><count>11</count></line>
<line><count color="b">3</count><count>9</count><count color="b">3</count></line>
<line><count color="b">15</count></line>
</clues>
<solution type="goal"><image>
|...............|
|.yy....Xrr.....|
|yyyy...X.......|
|yyyy..rXr......|
|.yy...rXrr.....|
|.....rrXrrr....|
|....rrrXrrrr...|
|...rrrrXrrrrr..|
|..rrrrrXrrrrrr.|
|.......X.......|
|.XXXXXXXXXXXXX.|
|..XXXXXXXXXXX..|
|bbbXXXXXXXXXbbb|
|bbbbbbbbbbbbbbb|
</image></solution>
</puzzle>
</puzzleset>
