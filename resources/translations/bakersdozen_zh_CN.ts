<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>No card that the {card} could move onto is free, and every column holds a stuck card.</source>
        <translation>能承接 {card} 的牌都不是活牌，而且每一列都有卡住的牌。</translation>
    </message>
    <message>
        <source>There is no card for the {card} to move onto.</source>
        <translation>没有能承接 {card} 的牌。</translation>
    </message>
    <message>
        <source>The {card} could only move onto the {parent}, which lies beneath the {cover}.</source>
        <translation>{card} 只能移到 {parent} 上，而那张牌被 {cover} 压着。</translation>
    </message>
    <message>
        <source>Every card that the {card} could move onto ({parents}) is under a stuck one ({covers}).</source>
        <translation>能承接 {card} 的牌（{parents}）全都压在卡住的牌（{covers}）下面。</translation>
    </message>
    <message>
        <source>The {card} cannot move before the {cover} does.</source>
        <translation>{cover} 不移走，{card} 就动不了。</translation>
    </message>
    <message>
        <source>If the {card} moves, the {other} never can.</source>
        <translation>一旦移动 {card}，{other} 就再也动不了。</translation>
    </message>
    <message>
        <source>The game is lost even if the {card} finds a place to go.</source>
        <translation>即使 {card} 有处可去，这局也赢不了。</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low}, which lies beneath it.</source>
        <translation>要收 {card}，得先收它下面压着的 {low}。</translation>
    </message>
    <message>
        <source>The game is lost even if the {card} goes up.</source>
        <translation>即使收走 {card}，这局也赢不了。</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low}, which lies beneath the {cover}.</source>
        <translation>要收 {card}，得先收被 {cover} 压着的 {low}。</translation>
    </message>
    <message>
        <source>Suppose the {card} goes up.</source>
        <translation>假设收走 {card}。</translation>
    </message>
    <message>
        <source>Suppose the {card} moves to an empty column.</source>
        <translation>假设把 {card} 移到空列。</translation>
    </message>
    <message>
        <source>Suppose the {card} moves onto the {parent}.</source>
        <translation>假设把 {card} 移到 {parent} 上。</translation>
    </message>
    <message>
        <source>Free Aces and Twos first.</source>
        <translation>先挖出 A 和 2。</translation>
    </message>
    <message>
        <source>Cover the card you will need last.</source>
        <translation>要压就压最晚用到的牌。</translation>
    </message>
    <message>
        <source>Keep a card that another still needs.</source>
        <translation>别的牌还用得上的，先留着。</translation>
    </message>
    <message>
        <source>Check before you dig.</source>
        <translation>先看清，再挖牌。</translation>
    </message>
    <message>
        <source>The {card} now lies over the {low}, which has to go up before it.</source>
        <translation>{card} 现在压住了必须比它先收的 {low}。</translation>
    </message>
    <message>
        <source>The {card} buried the {other}, which had to move out of the way first.</source>
        <translation>{card} 压住了本该先挪开的 {other}。</translation>
    </message>
    <message>
        <source>The {card} buried the {low}, which has to go up before the {other}.</source>
        <translation>{card} 压住了必须比 {other} 先收的 {low}。</translation>
    </message>
    <message>
        <source>The {card} blocked the way to the {parent}, leaving the {other} no card to move onto.</source>
        <translation>{card} 挡住了 {parent}，这样就没有牌能承接 {other} 了。</translation>
    </message>
    <message>
        <source>The {card} blocked the way to the {parent}, which the {other} could have moved onto.</source>
        <translation>{card} 挡住了本可以承接 {other} 的 {parent}。</translation>
    </message>
    <message>
        <source>The {card} filled an empty column that the {other} could have used.</source>
        <translation>{card} 占了 {other} 本可以用的空列。</translation>
    </message>
    <message>
        <source>The {card} went up too soon: it was the last free card for the {other} to move onto.</source>
        <translation>{card} 收得太早了：它是最后一张能承接 {other} 的活牌。</translation>
    </message>
    <message>
        <source>The {card} went up too soon: the {other} could have moved onto it.</source>
        <translation>{card} 收得太早了：它本可以承接 {other}。</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}, the last free card for the {other} to move onto.</source>
        <translation>{card} 压住了 {parent}，那是最后一张能承接 {other} 的活牌。</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}, which the {other} could have moved onto.</source>
        <translation>{card} 压住了本可以承接 {other} 的 {parent}。</translation>
    </message>
    <message>
        <source>The {card} took the last free place for the {other}.</source>
        <translation>{card} 占了 {other} 最后一个现成的去处。</translation>
    </message>
    <message>
        <source>Wherever the {other} goes instead, the {low} stays trapped beneath the {card}.</source>
        <translation>无论 {other} 改放到哪里，{low} 都会困在 {card} 下面。</translation>
    </message>
    <message>
        <source>The {low} is trapped beneath the {card}, which can never move.</source>
        <translation>{low} 困在 {card} 下面，而后者永远动不了。</translation>
    </message>
    <message>
        <source>Every card that the {card} could move onto is trapped.</source>
        <translation>能承接 {card} 的牌全都被困住了。</translation>
    </message>
    <message>
        <source>The only card that the {card} could move onto, the {parent}, is trapped.</source>
        <translation>唯一能承接 {card} 的 {parent} 被困住了。</translation>
    </message>
    <message>
        <source>Now the {card} traps the {parent}, so the {other} can never get off the {low}.</source>
        <translation>现在 {card} 困住了 {parent}，所以 {other} 再也无法从 {low} 上移开。</translation>
    </message>
    <message>
        <source>Now the {card} can never move: it cannot go up before the {low}, which is trapped.</source>
        <translation>现在 {card} 再也动不了：要收它得先收 {low}，而那张牌被困住了。</translation>
    </message>
    <message>
        <source>Whatever you play, the {card} or the {other} will be left with nowhere to go.</source>
        <translation>无论怎么走，{card} 和 {other} 总有一张无处可去。</translation>
    </message>
    <message>
        <source>Whatever you play, the {card}, the {second} or the {third} will have nowhere to go.</source>
        <translation>无论怎么走，{card}、{second} 和 {third} 总有一张无处可去。</translation>
    </message>
    <message numerus="yes">
        <source>Whatever you play, %n card(s) will stay in one another&apos;s way.</source>
        <translation>
            <numerusform>无论怎么走，都有 %n 张牌互相挡路。</numerusform>
        </translation>
    </message>
    <message>
        <source>Now the {card} can never move, and the {low} is trapped beneath it.</source>
        <translation>现在 {card} 再也动不了，{low} 被困在它下面。</translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen</source>
        <translation>Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <comment>the kind of program, in the desktop&apos;s menu</comment>
        <translation>纸牌接龙</translation>
    </message>
    <message>
        <source>Play a solitaire with every card face up, and a coach who knows the way</source>
        <translation>全部明牌的纸牌接龙，还有教练为你指路</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;bakers;dozen;</source>
        <extracomment>Words that find the game in the desktop&apos;s search. End each with a semicolon.</extracomment>
        <translation>纸牌;接龙;扑克;单人纸牌;面包师的一打;solitaire;patience;cards;bakers;dozen;</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>今日牌局</translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen game</source>
        <extracomment>The type of a saved game&apos;s file, as a file manager names it.</extracomment>
        <translation>Baker&apos;s Dozen 游戏存档</translation>
    </message>
    <message>
        <source>Solitaire with every card face up</source>
        <extracomment>The game in one line, in a software centre.</extracomment>
        <translation>全部明牌的纸牌接龙</translation>
    </message>
    <message>
        <source>“{text}” is not a deal number: use a whole number from 1 to {last}.</source>
        <translation>“{text}”不是牌局编号：请使用 1 到 {last} 的整数。</translation>
    </message>
    <message>
        <source>There is no deal {number}: deals run from 1 to {last}.</source>
        <translation>没有 {number} 号牌局：编号范围是 1 到 {last}。</translation>
    </message>
    <message>
        <source>The {card} is on its foundation, and comes back only by undo.</source>
        <translation>{card} 已在收牌堆中，只能通过撤销取回。</translation>
    </message>
    <message>
        <source>The {card} is covered: only a free card can move.</source>
        <translation>{card} 被压住了：只有活牌才能移动。</translation>
    </message>
    <message>
        <source>The {target} is not a free card in another column.</source>
        <translation>{target} 不是其他列中的活牌。</translation>
    </message>
    <message>
        <source>The {card} cannot go on the {target}: it needs a card one rank higher.</source>
        <translation>{card} 不能放到 {target} 上：只能放到点数大 1 的牌上。</translation>
    </message>
    <message>
        <source>No card is higher than the {card}, so it cannot go on another card.</source>
        <translation>没有比 {card} 更大的牌，所以它不能放到别的牌上。</translation>
    </message>
    <message>
        <source>The {card} belongs on the foundation of its own suit.</source>
        <translation>{card} 只能收到同花色的收牌堆。</translation>
    </message>
    <message>
        <source>The {card} must wait: its foundation needs the {target} next.</source>
        <translation>{card} 还不能收：这个收牌堆下一张要的是 {target}。</translation>
    </message>
    <message>
        <source>An empty column takes nothing.</source>
        <translation>空列不能放牌。</translation>
    </message>
    <message>
        <source>An empty column takes only a King.</source>
        <translation>空列只能放 K。</translation>
    </message>
    <message>
        <source>There is no such empty column for the {card}.</source>
        <translation>没有这样的空列可以放 {card}。</translation>
    </message>
    <message>
        <source>“{token}” is not a move such as 7H&gt;8S or AS&gt;F.</source>
        <translation>“{token}”不是 7H&gt;8S 或 AS&gt;F 这样的走法。</translation>
    </message>
    <message>
        <source>Move {number}: {cause}</source>
        <extracomment>{cause} is a whole sentence.</extracomment>
        <translation>第 {number} 步：{cause}</translation>
    </message>
    <message>
        <source>Move {number} ({move}) is illegal. {cause}</source>
        <translation>第 {number} 步（{move}）不合规则。{cause}</translation>
    </message>
    <message>
        <source>Line {line}: it is not clear where each column ends. Give each column a line of its own, or put “/” between columns.</source>
        <translation>第 {line} 行：无法确定每一列在哪里结束。请每列单独写一行，或在各列之间加上“/”。</translation>
    </message>
    <message>
        <source>Line {line}: it is not clear whether each line is a column or a row. Begin each column&apos;s line with a colon, or put “--” above each of {count} columns that lie side by side.</source>
        <translation>第 {line} 行：无法确定每行文字表示一列牌还是一排牌。请在每列所在行的开头加上半角冒号，或在并排的 {count} 列上方各写一个“--”。</translation>
    </message>
    <message>
        <source>Line {line}: the gaps under short columns are lost, so it is not clear which card is in which column. Copy the board again with its spaces.</source>
        <translation>第 {line} 行：较短的列下方的空白已丢失，无法确定各张牌属于哪一列。请连同空格重新复制局面。</translation>
    </message>
    <message>
        <source>Line {line}: “{token}” is not a card.</source>
        <translation>第 {line} 行：“{token}”不是一张牌。</translation>
    </message>
    <message>
        <source>Line {line}: other columns have a number and a line each, so this one must too.</source>
        <translation>第 {line} 行：其他列都带编号且各占一行，这一列也必须如此。</translation>
    </message>
    <message>
        <source>Line {line}: column {column} appears twice; it is also on line {first}.</source>
        <translation>第 {line} 行：第 {column} 列重复出现，第 {first} 行也有。</translation>
    </message>
    <message>
        <source>No cards were found: this is not a board or a game.</source>
        <translation>没有找到任何牌：这不是局面或游戏存档。</translation>
    </message>
    <message>
        <source>Line {line}: too many columns at {card}; {rules} has {count}. Is the rule set right?</source>
        <translation>第 {line} 行：到 {card} 处列数过多，{rules} 只有 {count} 列。玩法选对了吗？</translation>
    </message>
    <message>
        <source>Line {line}: {card} appears twice; it is also on line {first}.</source>
        <translation>第 {line} 行：{card} 重复出现，第 {first} 行也有。</translation>
    </message>
    <message>
        <source>{card} is missing: it is in no column, nor on the foundations of line {line}.</source>
        <translation>缺少 {card}：它不在任何一列，也不在第 {line} 行的收牌堆中。</translation>
    </message>
    <message>
        <source>{card} is missing: it cannot be on its foundation while {lowest} is on line {line}.</source>
        <translation>缺少 {card}：{lowest} 还在第 {line} 行，所以它不可能已在收牌堆中。</translation>
    </message>
    <message>
        <source>Line {line}: “{token}” is not a foundation such as H-0 or S-A.</source>
        <translation>第 {line} 行：“{token}”不是 H-0 或 S-A 这样的收牌堆写法。</translation>
    </message>
    <message>
        <source>Line {line}: {token} is in a free cell, and this game has none.</source>
        <translation>第 {line} 行：{token} 在空当中，但本游戏没有空当。</translation>
    </message>
    <message>
        <source>Line {line}: {card} does not line up with the column above it.</source>
        <translation>第 {line} 行：{card} 没有与上方的列对齐。</translation>
    </message>
    <message>
        <source>This has too many lines to be a board or a game.</source>
        <translation>行数太多，不可能是局面或游戏存档。</translation>
    </message>
    <message>
        <source>This is a KPatience saved game, which cannot be opened here, and its deal number means another deal here. Type the columns as text instead, one a line, with the free card last.</source>
        <translation>这是 KPatience 的存档，无法在这里打开，它的牌局编号在这里对应的也是另一个牌局。请改用文本输入各列：每列一行，活牌写在最后。</translation>
    </message>
    <message>
        <source>This is a Solvitaire JSON file, which cannot be opened here. Write each of its “tableau piles” on a line of its own instead, such as “: KS QS”.</source>
        <extracomment>“tableau piles” is a word of that file format: keep it in English.</extracomment>
        <translation>这是 Solvitaire 的 JSON 文件，无法在这里打开。请把其中“tableau piles”的每一列单独写成一行，例如“: KS QS”。</translation>
    </message>
    <message>
        <source>This is JSON, not a board or a game. If it is data that this game exported, import it instead.</source>
        <translation>这是 JSON，不是局面或游戏存档。如果是本游戏导出的数据，请改用导入。</translation>
    </message>
    <message>
        <source>Line {line}: “{name}:” appears twice.</source>
        <translation>第 {line} 行：“{name}:”重复出现。</translation>
    </message>
    <message>
        <source>Line {line}: moves must follow a “Moves:” line.</source>
        <extracomment>“Moves:” is a word of the file format: keep it in English.</extracomment>
        <translation>第 {line} 行：走法必须写在“Moves:”行之后。</translation>
    </message>
    <message>
        <source>This game file has format version “{version}”; this program reads version {known}.</source>
        <translation>此存档的格式版本为“{version}”，本程序只能读取版本 {known}。</translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen</source>
        <comment>the rule set, not the program</comment>
        <translation>Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>Good Measure</source>
        <translation>Good Measure</translation>
    </message>
    <message>
        <source>Portuguese Solitaire</source>
        <translation>葡萄牙接龙</translation>
    </message>
    <message>
        <source>Spanish Patience</source>
        <translation>西班牙接龙</translation>
    </message>
    <message>
        <source>“{name}” is not a rule set; choose from {ids}.</source>
        <translation>没有“{name}”这种玩法，请从 {ids} 中选择。</translation>
    </message>
    <message>
        <source>This text names more than one deal. Copy only the result that you want.</source>
        <translation>这段文字提到了不止一个牌局。请只复制你要的那条成绩。</translation>
    </message>
    <message>
        <source>{text} is not a day in the calendar.</source>
        <translation>{text} 这个日期不存在。</translation>
    </message>
    <message>
        <source>The game is already running, but its window does not answer.</source>
        <translation>游戏已在运行，但窗口没有响应。</translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <translation>这一步就赢了。</translation>
    </message>
    <message>
        <source>That frees the {card} for its foundation.</source>
        <translation>这样 {card} 就露出来，可以收了。</translation>
    </message>
    <message>
        <source>That lets the {card} follow it to the foundation.</source>
        <translation>这样 {card} 也能跟着收走。</translation>
    </message>
    <message>
        <source>That digs toward the {card}, which can soon go to its foundation.</source>
        <translation>这是为了挖出 {card}，它很快就能收了。</translation>
    </message>
    <message>
        <source>No card is left that could move onto the {card}.</source>
        <translation>已经没有能移到 {card} 上的牌了。</translation>
    </message>
    <message>
        <source>You can win without moving any more cards onto the {card}.</source>
        <translation>不用再往 {card} 上放牌也能赢。</translation>
    </message>
    <message>
        <source>That uncovers the {card}, so that the {other} can move onto it.</source>
        <translation>这样能露出 {card}，用来承接 {other}。</translation>
    </message>
    <message>
        <source>That uncovers the {card}, so that it can move too.</source>
        <translation>这样能露出 {card}，让它也能移动。</translation>
    </message>
    <message>
        <source>That empties a column for the {card}.</source>
        <translation>这样能为 {card} 腾出一个空列。</translation>
    </message>
    <message>
        <source>That uncovers the {card}.</source>
        <translation>这样能露出 {card}。</translation>
    </message>
    <message>
        <source>That empties its column.</source>
        <translation>这样能清空它所在的列。</translation>
    </message>
    <message>
        <source>There is no daily deal for {day}: they run from {first} to {last}.</source>
        <translation>{day}没有每日牌局：日期范围是 {first}至 {last}。</translation>
    </message>
    <message>
        <source>Only Baker&apos;s Dozen has a daily deal.</source>
        <translation>只有 Baker&apos;s Dozen 玩法有每日牌局。</translation>
    </message>
    <message>
        <source>The deal for {day} is not out yet.</source>
        <translation>{day}的牌局尚未开放。</translation>
    </message>
    <message>
        <source>“{text}” is not a date: write it as YYYY-MM-DD.</source>
        <extracomment>Use your own letters for year, month and day, but keep their order and the hyphens.</extracomment>
        <translation>“{text}”不是日期：请按 YYYY-MM-DD（年-月-日）的格式填写。</translation>
    </message>
    <message>
        <source>The game&apos;s own file {name} is missing. Install the game again.</source>
        <translation>缺少游戏自带的文件 {name}。请重新安装游戏。</translation>
    </message>
    <message>
        <source>This data was exported by a newer version. Update to import it.</source>
        <translation>这些数据由更新的版本导出。请先更新游戏再导入。</translation>
    </message>
    <message>
        <source>This is not data exported from this game, or it is damaged.</source>
        <translation>这不是本游戏导出的数据，或者数据已损坏。</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>没有该文件或文件夹</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>权限不足</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>不允许此操作</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>这是文件夹</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>不是文件夹</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>文件已存在</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>文件名过长</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>设备空间不足</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>超出磁盘配额</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>文件过大</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>文件系统为只读</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>输入/输出错误</translation>
    </message>
    <message>
        <source>Not an ordinary file</source>
        <translation>不是普通文件</translation>
    </message>
    <message>
        <source>Cannot read {name}: it is not an ordinary file.</source>
        <translation>无法读取 {name}：它不是普通文件。</translation>
    </message>
    <message>
        <source>Cannot read {name}: {cause}.</source>
        <extracomment>{name} is a file, and {cause} is such as &quot;Permission denied&quot;.</extracomment>
        <translation>无法读取 {name}：{cause}。</translation>
    </message>
    <message>
        <source>Cannot read {name}: nothing is writing to it.</source>
        <translation>无法读取 {name}：没有程序在向它写入。</translation>
    </message>
    <message>
        <source>This is too large to open: over {size} MB.</source>
        <translation>内容过大，无法打开：超过 {size} MB。</translation>
    </message>
    <message>
        <source>Ace of {suit}</source>
        <extracomment>Each rank&apos;s name is spoken by a screen reader, alone or in place of a sentence&apos;s {card}.</extracomment>
        <translation>{suit}A</translation>
    </message>
    <message>
        <source>2 of {suit}</source>
        <translation>{suit}2</translation>
    </message>
    <message>
        <source>3 of {suit}</source>
        <translation>{suit}3</translation>
    </message>
    <message>
        <source>4 of {suit}</source>
        <translation>{suit}4</translation>
    </message>
    <message>
        <source>5 of {suit}</source>
        <translation>{suit}5</translation>
    </message>
    <message>
        <source>6 of {suit}</source>
        <translation>{suit}6</translation>
    </message>
    <message>
        <source>7 of {suit}</source>
        <translation>{suit}7</translation>
    </message>
    <message>
        <source>8 of {suit}</source>
        <translation>{suit}8</translation>
    </message>
    <message>
        <source>9 of {suit}</source>
        <translation>{suit}9</translation>
    </message>
    <message>
        <source>10 of {suit}</source>
        <translation>{suit}10</translation>
    </message>
    <message>
        <source>Jack of {suit}</source>
        <translation>{suit}J</translation>
    </message>
    <message>
        <source>Queen of {suit}</source>
        <translation>{suit}Q</translation>
    </message>
    <message>
        <source>King of {suit}</source>
        <translation>{suit}K</translation>
    </message>
    <message>
        <source>Clubs</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>梅花</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>方块</translation>
    </message>
    <message>
        <source>Hearts</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>红桃</translation>
    </message>
    <message>
        <source>Spades</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>黑桃</translation>
    </message>
    <message>
        <source>Clubs foundation</source>
        <translation>梅花收牌堆</translation>
    </message>
    <message>
        <source>Diamonds foundation</source>
        <translation>方块收牌堆</translation>
    </message>
    <message>
        <source>Hearts foundation</source>
        <translation>红桃收牌堆</translation>
    </message>
    <message>
        <source>Spades foundation</source>
        <translation>黑桃收牌堆</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>第 {number} 列</translation>
    </message>
    <message>
        <source>{pile}: empty</source>
        <extracomment>{pile} is &quot;Column 3&quot; or &quot;Clubs foundation&quot;.</extracomment>
        <translation>{pile}：空</translation>
    </message>
    <message>
        <source>{pile}: {card}, covering {cards}</source>
        <extracomment>&quot;Column 3: 5 of Clubs, covering Ace of Hearts, 9 of Spades&quot;. The names are not declined.</extracomment>
        <translation>{pile}：{card}，下面压着{cards}</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A calendar&apos;s heading, as a Qt date format: MMMM is the month&apos;s name, M its number, and other words stand in single quotes. For instance MMMM &apos;de&apos; yyyy, or yyyy年M月.</extracomment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A percentage. Put a no-break space before the sign if your language does.</extracomment>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <extracomment>This and the following stand in a line such as &quot;Hard · 2 hints · 5 undos&quot;.</extracomment>
        <translation>
            <numerusform>撤销 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>par {par}</source>
        <extracomment>As in golf: the number of moves in a short win of the deal.</extracomment>
        <translation>标准 {par} 步</translation>
    </message>
    <message>
        <source>no help</source>
        <translation>未用辅助</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>提示 %n 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s)</source>
        <extracomment>A use of &quot;Can I still win?&quot;.</extracomment>
        <translation>
            <numerusform>判定 %n 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rewind(s)</source>
        <translation>
            <numerusform>回溯 %n 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n review(s)</source>
        <translation>
            <numerusform>复盘 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>用过辅助</translation>
    </message>
    <message>
        <source>{card} to its foundation</source>
        <extracomment>This and the next two name a move, alone or in a list. A card shows as 8♥.</extracomment>
        <translation>{card} 移到收牌堆</translation>
    </message>
    <message>
        <source>{card} to an empty column</source>
        <translation>{card} 移到空列</translation>
    </message>
    <message>
        <source>{card} onto {target}</source>
        <translation>{card} 移到 {target}</translation>
    </message>
    <message>
        <source>{phrase}.</source>
        <extracomment>A move (&quot;8♥ onto 9♣&quot;) or a game&apos;s name as a sentence of its own. Only the stop can change.</extracomment>
        <translation>{phrase}。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily deal #{number}</source>
        <translation>每日牌局 #{number}</translation>
    </message>
    <message>
        <source>Deal #{number}</source>
        <translation>牌局 #{number}</translation>
    </message>
    <message>
        <source>Opened board</source>
        <comment>a game from a file</comment>
        <translation>载入的局面</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>残局</translation>
    </message>
    <message>
        <source>Practice: {deal}</source>
        <extracomment>{deal} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>练习：{deal}</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a deal is.</extracomment>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>{first}, {second}</source>
        <extracomment>How the items of a list are separated. It is used again for each further item.</extracomment>
        <translation>{first}、{second}</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>Such as &quot;Best time: 3:07&quot;. Only the punctuation can change.</extracomment>
        <translation>{name}：{value}</translation>
    </message>
    <message numerus="yes">
        <source>This game will count as a loss, and end your streak of %n win(s).</source>
        <translation>
            <numerusform>本局将记为失败，你的 %n 连胜也将中断。</numerusform>
        </translation>
    </message>
    <message>
        <source>This game will count as a loss.</source>
        <translation>本局将记为失败。</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>the verdict on the game in progress</comment>
        <translation>有解</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>the verdict on the game in progress: it cannot be won</comment>
        <translation>无解</translation>
    </message>
    <message>
        <source>Not sure</source>
        <comment>the verdict on the game in progress</comment>
        <translation>不确定</translation>
    </message>
    <message>
        <source>The next daily deal is in {hours} h {minutes} min.</source>
        <translation>距下一个每日牌局还有 {hours} 小时 {minutes} 分钟。</translation>
    </message>
    <message>
        <source>The classic deck is in use instead.</source>
        <translation>已改用经典纸牌样式。</translation>
    </message>
    <message>
        <source>That deck cannot be used.</source>
        <translation>无法使用这套纸牌样式。</translation>
    </message>
    <message>
        <source>Looking for the last winnable position…</source>
        <translation>正在寻找最后一个有解的局面…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>This game is lost. A move that is left: {move}.</source>
        <translation>本局已无解。还能走的一步：{move}。</translation>
    </message>
    <message>
        <source>Unproved, by rule of thumb: {move}.</source>
        <translation>凭经验推荐，未经验证：{move}。</translation>
    </message>
    <message>
        <source>This game is lost. This only goes in circles: {move}.</source>
        <translation>本局已无解。这一步只是在兜圈子：{move}。</translation>
    </message>
    <message>
        <source>This game is lost: no move is left.</source>
        <translation>本局已无解：无牌可走。</translation>
    </message>
    <message>
        <source>{key} plays it.</source>
        <extracomment>{key} is a key of the keyboard; &quot;it&quot; is the hinted move.</extracomment>
        <translation>按“{key}”键走这一步。</translation>
    </message>
    <message>
        <source>Yes: this game can still be won.</source>
        <translation>能：本局仍然有解。</translation>
    </message>
    <message>
        <source>No: this game can no longer be won.</source>
        <translation>不能：本局已经无解。</translation>
    </message>
    <message>
        <source>Not sure: the solver found no win, and no proof of a loss.</source>
        <translation>不确定：求解器既没找到解法，也没能证明无解。</translation>
    </message>
    <message>
        <source>This deal could not be won from the start.</source>
        <translation>这个牌局从一开始就无解。</translation>
    </message>
    <message>
        <source>Not sure: no earlier position was proved winnable.</source>
        <translation>不确定：之前的局面中，没有一个被证实有解。</translation>
    </message>
    <message>
        <source>No need to rewind: this game can still be won.</source>
        <translation>无需回溯：本局仍然有解。</translation>
    </message>
    <message numerus="yes">
        <source>Went back %n move(s). From here the game can be won.</source>
        <translation>
            <numerusform>已回溯 %n 步。从这里开始可以赢。</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}.</source>
        <translation>损坏的文件已保留为 {path}。</translation>
    </message>
    <message>
        <source>Your data is from a newer version of the game.</source>
        <translation>你的数据来自更新版本的游戏。</translation>
    </message>
    <message>
        <source>You can play, but nothing will be saved, so that {path} stays as it is.</source>
        <translation>你可以继续玩，但为了不改动 {path}，不会保存任何内容。</translation>
    </message>
    <message>
        <source>Some of your data could not be read.</source>
        <translation>部分数据无法读取。</translation>
    </message>
    <message>
        <source>You can play, but nothing will be saved until {path} can be read at start.</source>
        <translation>你可以继续玩，但在启动时能读取 {path} 之前，不会保存任何内容。</translation>
    </message>
    <message>
        <source>Your saved game was damaged, so here is a new deal.</source>
        <translation>存档已损坏，因此重新发了一局。</translation>
    </message>
    <message>
        <source>Your saved game was damaged, and has been restored.</source>
        <translation>存档曾损坏，现已恢复。</translation>
    </message>
    <message>
        <source>Your settings were damaged. Those that could be read are in use.</source>
        <translation>设置已损坏，现已采用其中能读取的部分。</translation>
    </message>
    <message>
        <source>Your statistics were damaged, and have been rebuilt from your history.</source>
        <translation>统计数据曾损坏，现已根据历史记录重建。</translation>
    </message>
    <message>
        <source>Your history was damaged. Every game that could be read has been kept.</source>
        <translation>历史记录已损坏，能读取的对局均已保留。</translation>
    </message>
    <message>
        <source>Your history of past games is missing.</source>
        <translation>找不到过往对局的历史记录。</translation>
    </message>
    <message>
        <source>Your statistics are safe, and a new history starts at {path}.</source>
        <translation>统计数据完好，新的历史记录将保存在 {path}。</translation>
    </message>
    <message>
        <source>Your history was damaged or missing, and has been restored.</source>
        <translation>历史记录曾损坏或丢失，现已恢复。</translation>
    </message>
    <message>
        <source>No game was lost.</source>
        <translation>没有丢失任何对局。</translation>
    </message>
    <message>
        <source>Your best results were damaged, and have been rebuilt from your history.</source>
        <translation>最佳成绩曾损坏，现已根据历史记录重建。</translation>
    </message>
    <message>
        <source>Your puzzle progress was damaged. All that could be read has been kept.</source>
        <translation>残局进度已损坏，能读取的部分均已保留。</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>已恢复正常保存。</translation>
    </message>
    <message>
        <source>{cause}: {path}

You can play on. Saving resumes as soon as it can.</source>
        <translation>{cause}：{path}

你可以继续玩。一旦条件允许，就会恢复保存。</translation>
    </message>
    <message>
        <source>Your game cannot be saved just now.</source>
        <translation>暂时无法保存游戏。</translation>
    </message>
    <message>
        <source>Start a new game?</source>
        <translation>开始新游戏？</translation>
    </message>
    <message>
        <source>Start a new game of {rules}?</source>
        <translation>开始新的一局“{rules}”？</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>You are playing that deal now.</source>
        <translation>你正在玩的就是这个牌局。</translation>
    </message>
    <message>
        <source>Play today&apos;s deal?</source>
        <translation>要玩今日牌局吗？</translation>
    </message>
    <message>
        <source>Play that day&apos;s deal?</source>
        <translation>要玩那天的牌局吗？</translation>
    </message>
    <message>
        <source>Play deal #{number}?</source>
        <translation>要玩牌局 #{number} 吗？</translation>
    </message>
    <message>
        <source>Play deal #{number} of {rules}?</source>
        <translation>要玩“{rules}”的牌局 #{number} 吗？</translation>
    </message>
    <message>
        <source>Practise this deal?</source>
        <translation>要练习这个牌局吗？</translation>
    </message>
    <message>
        <source>Open this game?</source>
        <translation>要打开这局游戏吗？</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>to play a game</comment>
        <translation>开始</translation>
    </message>
    <message>
        <source>Leaving this game does not count as a loss.</source>
        <translation>离开本局不会记为失败。</translation>
    </message>
    <message>
        <source>This game will wait for you, with its clock stopped.</source>
        <translation>本局会为你保留，计时暂停。</translation>
    </message>
    <message>
        <source>Another game is waiting: {name}.</source>
        <extracomment>{name} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>还有一局尚未结束：{name}。</translation>
    </message>
    <message>
        <source>It will count as a loss.</source>
        <translation>那一局将记为失败。</translation>
    </message>
    <message numerus="yes">
        <source>That ends your streak of %n win(s).</source>
        <translation>
            <numerusform>你的 %n 连胜将因此中断。</numerusform>
        </translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>回到那一局</translation>
    </message>
    <message>
        <source>You can play on; your game is saved after every move.

{error}

The details are in {path}.</source>
        <translation>你可以继续玩，游戏每走一步都会保存。

{error}

详细信息见 {path}。</translation>
    </message>
    <message>
        <source>Something went wrong.</source>
        <translation>出了点问题。</translation>
    </message>
    <message>
        <source>Nothing to auto-finish: no free card is next on its foundation.</source>
        <translation>没有可自动收的牌：收牌堆要的下一张都不是活牌。</translation>
    </message>
    <message>
        <source>Auto-finish keeps the {card}: the {lower} may need it.</source>
        <translation>自动收牌留下了 {card}：可能还要用它承接 {lower}。</translation>
    </message>
    <message>
        <source>The position is copied.</source>
        <translation>已复制局面。</translation>
    </message>
    <message>
        <source>Games and boards (*.bdgame *.board *.txt);;All files (*)</source>
        <extracomment>A file filter: keep the patterns in brackets, and the two semicolons.</extracomment>
        <translation>存档和局面 (*.bdgame *.board *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open a board or game</source>
        <translation>打开局面或存档</translation>
    </message>
    <message>
        <source>The file could not be saved.</source>
        <translation>无法保存文件。</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>已保存为 {name}。</translation>
    </message>
    <message>
        <source>Save this game</source>
        <translation>保存本局</translation>
    </message>
    <message>
        <source>Games (*.bdgame)</source>
        <translation>游戏存档 (*.bdgame)</translation>
    </message>
    <message>
        <source>{cause}

Your game is unchanged.</source>
        <translation>{cause}

当前游戏不受影响。</translation>
    </message>
    <message>
        <source>That cannot be played.</source>
        <translation>无法用这些内容开局。</translation>
    </message>
    <message>
        <source>Export all my data</source>
        <translation>导出全部数据</translation>
    </message>
    <message>
        <source>Exported data (*.json)</source>
        <translation>导出的数据 (*.json)</translation>
    </message>
    <message>
        <source>Export the history as CSV</source>
        <translation>将历史记录导出为 CSV</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>电子表格 (*.csv)</translation>
    </message>
    <message>
        <source>Exported data (*.json);;All files (*)</source>
        <extracomment>A file filter: keep the patterns in brackets, and the two semicolons.</extracomment>
        <translation>导出的数据 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Import data</source>
        <translation>导入数据</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>未导入任何内容。</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>Go on with the imported game in progress?</source>
        <translation>要继续玩导入的未完成对局吗？</translation>
    </message>
    <message>
        <source>Imported. Games new to your history: {count}.</source>
        <translation>导入完成。历史记录新增 {count} 局。</translation>
    </message>
    <message>
        <source>This game can no longer be won.</source>
        <translation>本局已经无解。</translation>
    </message>
    <message>
        <source>Enter plays it.</source>
        <extracomment>The Enter key makes the move that is shown.</extracomment>
        <translation>按“回车”键走这一步。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Tip: {tip}</source>
        <translation>技巧：{tip}</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>假如…</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>a button: the next choice</comment>
        <translation>下一种</translation>
    </message>
    <message>
        <source>Other moves</source>
        <translation>其他走法</translation>
    </message>
    <message>
        <source>Here you played the losing move: {move}.</source>
        <translation>你在这里走出了败着：{move}。</translation>
    </message>
    <message>
        <source>Choice {number} of {count}.</source>
        <translation>第 {number} 种走法，共 {count} 种。</translation>
    </message>
    <message>
        <source>Played first: {moves}.</source>
        <extracomment>{moves} lists the moves that lead to the position on show.</extracomment>
        <translation>先走了：{moves}。</translation>
    </message>
    <message>
        <source>Show a better move</source>
        <translation>看更好的走法</translation>
    </message>
    <message>
        <source>The solver found no better move in time.</source>
        <translation>求解器没能在时限内找到更好的走法。</translation>
    </message>
    <message>
        <source>Move {number} lost the game.</source>
        <translation>第 {number} 步是败着。</translation>
    </message>
    <message>
        <source>Move {number} lost the game: {move}.</source>
        <translation>第 {number} 步是败着：{move}。</translation>
    </message>
    <message>
        <source>From here the game cannot be won.</source>
        <translation>从这里开始已经无解。</translation>
    </message>
    <message>
        <source>Also losing: {moves}.</source>
        <translation>同样会输：{moves}。</translation>
    </message>
    <message>
        <source>Every other move was safe.</source>
        <translation>其他走法都是安全的。</translation>
    </message>
    <message>
        <source>Safe: {moves}.</source>
        <extracomment>{moves} lists moves after which the game can still be won.</extracomment>
        <translation>安全：{moves}。</translation>
    </message>
    <message>
        <source>Not sure: {moves}.</source>
        <translation>不确定：{moves}。</translation>
    </message>
    <message>
        <source>Cards with a padlock are stuck: point at one, or press ↓, to see why.</source>
        <translation>带锁的牌被卡住了：指向其中一张或按 ↓，可查看原因。</translation>
    </message>
    <message>
        <source>No short reason was found.</source>
        <translation>没有找到简短的原因。</translation>
    </message>
    <message>
        <source>Back to the game.</source>
        <translation>已回到游戏。</translation>
    </message>
    <message>
        <source>Restart</source>
        <comment>a noun: the step that went back to the first move</comment>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Undone: {moves}.</source>
        <translation>已撤销：{moves}。</translation>
    </message>
    <message>
        <source>Picked up the {card}. It can go to: {piles}.</source>
        <translation>已拿起{card}。可以放到：{piles}。</translation>
    </message>
    <message>
        <source>Picked up the {card}. It has nowhere to go.</source>
        <translation>已拿起{card}。它无处可去。</translation>
    </message>
    <message>
        <source>Losing: {moves}.</source>
        <extracomment>{moves} lists moves that would lose the game.</extracomment>
        <translation>会输的走法：{moves}。</translation>
    </message>
    <message>
        <source>Put back.</source>
        <extracomment>The card that was picked up is back where it was.</extracomment>
        <translation>已放回。</translation>
    </message>
    <message>
        <source>Paused. The clock is stopped.</source>
        <translation>已暂停，计时停止。</translation>
    </message>
    <message>
        <source>Press {key} to go on.</source>
        <translation>按“{key}”键继续。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Click or tap to go on</source>
        <translation>单击或轻触以继续</translation>
    </message>
    <message>
        <source>All cards are up</source>
        <extracomment>A headline: every card is on its foundation.</extracomment>
        <translation>所有牌都已收完</translation>
    </message>
    <message>
        <source>This game was won.</source>
        <translation>本局已获胜。</translation>
    </message>
    <message>
        <source>This game is over, and no longer counts.</source>
        <translation>本局已结束，不再计入统计。</translation>
    </message>
    <message>
        <source>All cards are up, but this game counted as a loss.</source>
        <translation>所有牌都已收完，但本局已记为失败。</translation>
    </message>
    <message>
        <source>Dead end: no move is left.</source>
        <translation>陷入死局：无牌可走。</translation>
    </message>
    <message>
        <source>Dead end: the only moves go in circles.</source>
        <translation>陷入死局：剩下的走法都只是兜圈子。</translation>
    </message>
    <message>
        <source>Every card can now go to its foundation.</source>
        <translation>现在所有牌都可以收了。</translation>
    </message>
    <message>
        <source>Drag an uncovered card onto any card one rank higher. Build each suit up from its Ace on the foundations.</source>
        <translation>把没被压住的牌拖到任意一张点数大 1 的牌上。每种花色从 A 开始，依次移入收牌堆。</translation>
    </message>
    <message>
        <source>Practice: it does not count.</source>
        <translation>练习不计入统计。</translation>
    </message>
    <message>
        <source>The daily deal for {day}.</source>
        <translation>{day}的每日牌局。</translation>
    </message>
    <message>
        <source>Your best on this deal: {best}.</source>
        <extracomment>{best} is such as &quot;71 moves · 3:07&quot;.</extracomment>
        <translation>你在此牌局的最佳成绩：{best}。</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>You beat par!</source>
        <translation>比标准步数还少！</translation>
    </message>
    <message>
        <source>You matched par!</source>
        <translation>追平标准步数！</translation>
    </message>
    <message>
        <source>Your fewest moves on this deal</source>
        <translation>你在此牌局的最少步数</translation>
    </message>
    <message>
        <source>Your best time</source>
        <translation>你的最短用时</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n 连胜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %n day(s)</source>
        <extracomment>Days in a row on which the daily deal was won.</extracomment>
        <translation>
            <numerusform>每日连胜：%n 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won in {time}, with %n move(s).</source>
        <extracomment>{time} is such as 3:07.</extracomment>
        <translation>
            <numerusform>你赢了，用时 {time}，共 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Today&apos;s deal is ready.</source>
        <translation>今日牌局已就绪。</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>开局。</translation>
    </message>
    <message>
        <source>Move {number} of {count}: {move}.</source>
        <translation>第 {number} 步，共 {count} 步：{move}。</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation>本局获胜。</translation>
    </message>
    <message>
        <source>It can be won from here.</source>
        <translation>此局面有解。</translation>
    </message>
    <message>
        <source>It cannot be won from here.</source>
        <translation>此局面无解。</translation>
    </message>
    <message>
        <source>Not sure whether it can be won from here.</source>
        <translation>不确定此局面是否有解。</translation>
    </message>
    <message>
        <source>Asking the coach counts as help.</source>
        <translation>询问原因会算作辅助。</translation>
    </message>
    <message>
        <source>From here you once went wrong, and then went back.</source>
        <translation>你曾在这里走错，后来又退了回来。</translation>
    </message>
    <message>
        <source>No move of this game was a losing one.</source>
        <translation>本局没有败着。</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>查看原因</translation>
    </message>
    <message>
        <source>Mistake {number} of {count}.</source>
        <translation>第 {number} 处失误，共 {count} 处。</translation>
    </message>
    <message>
        <source>You took this move back.</source>
        <translation>这一步你后来撤回了。</translation>
    </message>
    <message>
        <source>Finish this game or today&apos;s deal first.</source>
        <translation>请先完成本局或今日牌局。</translation>
    </message>
    <message>
        <source>Won: {score}</source>
        <extracomment>{score} is such as &quot;3:07 · 71 moves&quot;. The player sends this line to a friend.</extracomment>
        <translation>获胜：{score}</translation>
    </message>
    <message>
        <source>Not won</source>
        <translation>未获胜</translation>
    </message>
    <message>
        <source>a repeat</source>
        <extracomment>Said of a game whose deal had been won or watched before.</extracomment>
        <translation>重玩</translation>
    </message>
    <message>
        <source>Your result is copied. A friend can paste it to play this deal.</source>
        <translation>已复制成绩。朋友粘贴后即可玩同一牌局。</translation>
    </message>
    <message>
        <source>Repairing your history…</source>
        <translation>正在修复历史记录…</translation>
    </message>
    <message>
        <source>Watch</source>
        <comment>a button: see the solution played</comment>
        <translation>观看</translation>
    </message>
    <message>
        <source>Watch the solution?</source>
        <translation>要观看解法吗？</translation>
    </message>
    <message>
        <source>The solver knows no win for this deal. The game goes on.</source>
        <translation>求解器没有找到此牌局的解法。游戏继续。</translation>
    </message>
    <message>
        <source>Your game could last be won here, so the solution starts here.</source>
        <translation>这是本局最后一个有解的局面，解法从这里开始。</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {qt} and PySide6 under the GNU LGPL, version 3.</source>
        <translation>本程序是采用 MIT 许可证的自由软件，依据 GNU LGPL 第 3 版使用 Qt {qt} 和 PySide6。</translation>
    </message>
    <message>
        <source>The translations were made by an AI model, and await review by native speakers.</source>
        <translation>译文由 AI 模型完成，尚待母语人士审校。</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>版本 {version}</translation>
    </message>
    <message>
        <source>It uses no network: your games stay on this device.</source>
        <translation>本程序不联网：你的对局只保存在本设备上。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Won on the day</source>
        <translation>当天获胜</translation>
    </message>
    <message>
        <source>Won later</source>
        <translation>事后获胜</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a day&apos;s deal, played but not won</comment>
        <translation>尝试过</translation>
    </message>
    <message>
        <source>Not played</source>
        <comment>a day&apos;s deal</comment>
        <translation>未玩过</translation>
    </message>
    <message>
        <source>Won this month: {won} of {days}</source>
        <translation>本月获胜：{won}/{days} 天</translation>
    </message>
    <message>
        <source>Daily streak: {days}</source>
        <extracomment>Days in a row whose deal was won on the day.</extracomment>
        <translation>每日连胜：{days} 天</translation>
    </message>
    <message>
        <source>Best streak: {days}</source>
        <translation>最长连胜：{days} 天</translation>
    </message>
    <message>
        <source>Beside a day: moves over par, and time</source>
        <extracomment>Explains the two small figures beside a day, such as &quot;+3&quot; and &quot;4:12&quot;.</extracomment>
        <translation>日期旁：比标准多走的步数、用时</translation>
    </message>
    <message>
        <source>Daily calendar</source>
        <translation>每日牌局日历</translation>
    </message>
    <message>
        <source>Month complete</source>
        <extracomment>Said of a month in which every day&apos;s deal is won.</extracomment>
        <translation>本月全胜</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation>胜率走势</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>还没有对局</translation>
    </message>
    <message>
        <source>{rate} after game {number}</source>
        <translation>第 {number} 局后为 {rate}</translation>
    </message>
    <message>
        <source>Par is the number of moves in a short win. Win a game to compare.</source>
        <translation>标准步数是一种较短解法的步数。赢一局即可比较。</translation>
    </message>
    <message>
        <source>Moves over par</source>
        <translation>超出标准的步数</translation>
    </message>
    <message>
        <source>Winning times, in minutes</source>
        <translation>获胜用时（分钟）</translation>
    </message>
    <message>
        <source>No wins yet</source>
        <translation>还没有胜局</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in {minutes} min</source>
        <extracomment>A bar of the chart: wins that took this many whole minutes.</extracomment>
        <translation>
            <numerusform>用时 {minutes} 分钟：%n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>difficulty</comment>
        <translation>不限</translation>
    </message>
    <message>
        <source>Drag</source>
        <comment>a gesture</comment>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Lift a covered card into full view.</source>
        <translation>提起被压住的牌，看清整张牌。</translation>
    </message>
    <message>
        <source>Move the cursor over the piles.</source>
        <translation>在各牌堆间移动光标。</translation>
    </message>
    <message>
        <source>Pick up a card or put it down, or play the hint.</source>
        <translation>拿起或放下一张牌，或按提示走一步。</translation>
    </message>
    <message>
        <source>Jump to the next place that the held card can go.</source>
        <translation>跳到手中的牌能去的下一个位置。</translation>
    </message>
    <message>
        <source>Undo and redo, as far as you like.</source>
        <translation>撤销和重做，步数不限。</translation>
    </message>
    <message>
        <source>Send the card to its foundation, or else to the most sensible column.</source>
        <translation>把牌移入收牌堆；不能收则移到最合适的列。</translation>
    </message>
    <message>
        <source>Move a free card.</source>
        <translation>移动一张活牌。</translation>
    </message>
    <message>
        <source>Click or tap</source>
        <translation>单击或轻触</translation>
    </message>
    <message>
        <source>Pick up a free card, then choose where to put it down.</source>
        <translation>拿起一张活牌，再选择放到哪里。</translation>
    </message>
    <message>
        <source>Double-click or double-tap</source>
        <translation>双击或轻触两下</translation>
    </message>
    <message>
        <source>Hold the right button, or touch and hold</source>
        <translation>按住右键或长按</translation>
    </message>
    <message>
        <source>Auto-finish: send up every card that no other can need.</source>
        <translation>自动收牌：收走所有不再需要用来承接其他牌的牌。</translation>
    </message>
    <message>
        <source>Hint: show a move that leads to a win.</source>
        <translation>提示：显示通向胜利的一步。</translation>
    </message>
    <message>
        <source>Ask whether the game can still be won. If not, you can rewind.</source>
        <translation>询问本局是否还能赢。如果不能，可以回溯。</translation>
    </message>
    <message>
        <source>Ask why the game is lost, and see the cards that are stuck.</source>
        <translation>询问本局为何无解，并查看卡住的牌。</translation>
    </message>
    <message>
        <source>Play today&apos;s deal, or go back to your other game.</source>
        <translation>玩今日牌局，或回到你的另一局。</translation>
    </message>
    <message>
        <source>Put the card back, or leave a review or full screen.</source>
        <translation>把牌放回，或退出复盘、全屏。</translation>
    </message>
    <message>
        <source>New game, pause, and full screen.</source>
        <translation>新游戏、暂停和全屏。</translation>
    </message>
    <message>
        <source>Open the menu.</source>
        <translation>打开菜单。</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>游戏说明</translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>a tab: advice on how to win</comment>
        <translation>技巧</translation>
    </message>
    <message>
        <source>Controls</source>
        <comment>a tab: the mouse and the keys</comment>
        <translation>操作</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>鼠标或触屏</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Restart now</source>
        <extracomment>A button that closes the program and opens it again, in the language just chosen.</extracomment>
        <translation>立即重启</translation>
    </message>
    <message>
        <source>The language changes at the next start. Your game is kept.</source>
        <translation>语言将在下次启动时切换。当前游戏会保留。</translation>
    </message>
    <message>
        <source>A suit cannot go up without them, so uncover them before anything else.</source>
        <translation>没有它们，整个花色都收不了，所以要最先把它们挖出来。</translation>
    </message>
    <message>
        <source>When a card has two places to go, choose the suit whose foundation is lowest, with no low card behind it. Here the 9♣ covers only a King.</source>
        <translation>一张牌有两个去处时，选收牌进度最慢的花色，并且下面不要压着小牌。图中 9♣ 下面只有一张 K。</translation>
    </message>
    <message>
        <source>A card that goes up does not come back. Even if the 6♠ could go to its foundation, the 5♦ needs it first, to get off the 2♣.</source>
        <translation>收走的牌不能再拿回来。即使 6♠ 已经可以收，也得先用它承接 5♦，好让 2♣ 露出来。</translation>
    </message>
    <message>
        <source>Every card in the way needs its own place to go. To uncover the A♦ you need a free Ten and then a free Five. If one is missing, wait.</source>
        <translation>每张挡路的牌都得有自己的去处。要挖出 A♦，先得有一张活牌 10，再有一张活牌 5。缺一张就先等等。</translation>
    </message>
    <message>
        <source>How it differs from Baker&apos;s Dozen</source>
        <translation>与 Baker&apos;s Dozen 的不同之处</translation>
    </message>
    <message>
        <source>The same as in Baker&apos;s Dozen</source>
        <translation>与 Baker&apos;s Dozen 的相同之处</translation>
    </message>
    <message>
        <source>Par is the number of moves in a short win that the game has found for the deal. It is something to aim for, and it can sometimes be beaten.</source>
        <translation>标准步数是游戏为该牌局找到的一种较短解法的步数。不妨把它当作目标，有时还能用更少的步数获胜。</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>as in golf: the moves in a short win</comment>
        <translation>标准步数</translation>
    </message>
    <message>
        <source>Move all 52 cards to the foundations: four piles, one for each suit. Cards go up to them in order, from Ace to King.</source>
        <translation>把 52 张牌全部移到收牌堆即获胜。收牌堆共有四个，每种花色一个，必须按从 A 到 K 的顺序依次收牌。</translation>
    </message>
    <message>
        <source>A card is free when no other covers it. Move one free card at a time, to its foundation or onto a free card of any suit that is one rank higher, such as a Seven onto an Eight.</source>
        <translation>没被压住的牌叫“活牌”。每次移动一张活牌：可以移入收牌堆，也可以放到点数大 1 的活牌上，花色不限，比如把 7 放到 8 上。</translation>
    </message>
    <message numerus="yes">
        <source>The game starts with %n Ace(s) already on the foundations, the piles where each suit is collected.</source>
        <translation>
            <numerusform>开局时已有 %n 张 A 在收牌堆（按花色收集牌的地方）中。</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are dealt face up into {columns} columns of {cards}. Nothing is hidden.</source>
        <translation>牌全部正面朝上，发成 {columns} 列，每列 {cards} 张，没有暗牌。</translation>
    </message>
    <message>
        <source>The Kings</source>
        <translation>K 的规则</translation>
    </message>
    <message>
        <source>In the columns, a King cannot move onto any card, not even an Ace.</source>
        <translation>在各列中，K 不能放到任何牌上，放到 A 上也不行。</translation>
    </message>
    <message>
        <source>To keep it out of the way, the deal slides it behind the rest of its column.</source>
        <translation>为了不挡路，发牌时会把 K 垫到该列其他牌的下面。</translation>
    </message>
    <message>
        <source>Kings are left where they are dealt, so they may cover other cards.</source>
        <translation>K 发到哪里就留在哪里，所以可能压住别的牌。</translation>
    </message>
    <message>
        <source>A free King may move into an empty column. No other card may.</source>
        <translation>K 是活牌时可以移到空列，其他牌不行。</translation>
    </message>
    <message>
        <source>Any free card may move into an empty column.</source>
        <translation>任何活牌都可以移到空列。</translation>
    </message>
    <message>
        <source>No card may move into an empty column, so a column&apos;s last card is worth keeping.</source>
        <translation>任何牌都不能移到空列，所以每列的最后一张牌值得留着。</translation>
    </message>
    <message>
        <source>Empty columns</source>
        <translation>空列</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>发牌</translation>
    </message>
    <message>
        <source>What moves where</source>
        <translation>如何移牌</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>如何获胜</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>a noun: a column&apos;s heading</comment>
        <translation>牌局</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>how long a game took</comment>
        <translation>用时</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>how many a game took</comment>
        <translation>步数</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>过往对局</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a button or menu item: go through a game&apos;s moves</comment>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a button: play the same deal again</comment>
        <translation>重玩</translation>
    </message>
    <message>
        <source>The moves of that game are damaged.</source>
        <translation>该局的走法记录已损坏。</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>获胜（有辅助）</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>a game&apos;s result</comment>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>a game&apos;s result</comment>
        <translation>失败</translation>
    </message>
    <message>
        <source>Deal only games that can be won</source>
        <translation>只发有解的牌局</translation>
    </message>
    <message>
        <source>One click or tap moves a card</source>
        <translation>单击或轻触即可移牌</translation>
    </message>
    <message>
        <source>Auto-finish after each move</source>
        <translation>每走一步后自动收牌</translation>
    </message>
    <message>
        <source>Always show whether I can still win (counts as help)</source>
        <translation>始终显示是否还能赢（算作辅助）</translation>
    </message>
    <message>
        <source>Pointing at a card lights up the cards it may land on</source>
        <translation>指向一张牌时，高亮能承接它的牌</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>显示计时</translation>
    </message>
    <message>
        <source>Show moves and par</source>
        <translation>显示步数和标准步数</translation>
    </message>
    <message>
        <source>Play quiet sounds</source>
        <translation>播放轻柔音效</translation>
    </message>
    <message>
        <source>Cards</source>
        <comment>a setting: the design of the cards</comment>
        <translation>纸牌样式</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>收牌堆</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>a tab of Preferences: how the game plays</comment>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Mark the next card that each foundation needs</source>
        <translation>标出各收牌堆需要的下一张牌</translation>
    </message>
    <message>
        <source>Appearance</source>
        <comment>a tab of Preferences: how the game looks</comment>
        <translation>外观</translation>
    </message>
    <message>
        <source>Table colour</source>
        <translation>牌桌颜色</translation>
    </message>
    <message>
        <source>Columns</source>
        <comment>a setting: how the columns of cards are arranged</comment>
        <translation>牌列布局</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Cards that no other can need go by themselves to the foundations, the four piles where the suits are collected.</source>
        <translation>不再需要用来承接其他牌的牌会自动移到收牌堆，即按花色收集牌的四个牌堆。</translation>
    </message>
    <message>
        <source>Par is the number of moves in a short win of the deal.</source>
        <translation>标准步数是该牌局一种较短解法的步数。</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>a design of cards</comment>
        <translation>经典</translation>
    </message>
    <message>
        <source>Four colours</source>
        <translation>四色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Wine</source>
        <comment>a colour</comment>
        <translation>酒红</translation>
    </message>
    <message>
        <source>Slate</source>
        <comment>a colour</comment>
        <translation>石板灰</translation>
    </message>
    <message>
        <source>Walnut</source>
        <comment>a colour</comment>
        <translation>胡桃木</translation>
    </message>
    <message>
        <source>Whichever gives larger cards</source>
        <translation>自动（牌尽量大）</translation>
    </message>
    <message>
        <source>In one row</source>
        <translation>排成一排</translation>
    </message>
    <message>
        <source>In two rows</source>
        <translation>排成两排</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>靠左</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>靠右</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no animation</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>speed of animation</comment>
        <translation>快</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed of animation</comment>
        <translation>正常</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>speed of animation</comment>
        <translation>慢</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a window&apos;s colours</comment>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <comment>a window&apos;s colours</comment>
        <translation>深色</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Replay a deal</source>
        <translation>重玩指定牌局</translation>
    </message>
    <message>
        <source>Deal number or date</source>
        <translation>牌局编号或日期</translation>
    </message>
    <message>
        <source>Type a deal number of {rules}, or a date such as {day} for that day&apos;s daily deal.</source>
        <translation>输入“{rules}”的牌局编号，或输入日期（如 {day}）来玩那天的每日牌局。</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>选择玩法</translation>
    </message>
    <message>
        <source>You are playing {rules}. Each rule set has its own statistics.</source>
        <translation>当前玩法是“{rules}”。每种玩法单独统计。</translation>
    </message>
    <message>
        <source>New game of {rules}</source>
        <translation>新开一局“{rules}”</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Actions and their keys</source>
        <translation>操作及其按键</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>of the keyboard</comment>
        <translation>按键</translation>
    </message>
    <message>
        <source>Change key</source>
        <translation>更改按键</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>添加按键</translation>
    </message>
    <message>
        <source>Remove keys</source>
        <translation>移除按键</translation>
    </message>
    <message>
        <source>Default keys</source>
        <translation>默认按键</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>全部恢复默认</translation>
    </message>
    <message>
        <source>{key} is already a key for “{action}”.</source>
        <translation>{key} 已是“{action}”的快捷键。</translation>
    </message>
    <message>
        <source>Use it for “{action}” instead?</source>
        <translation>要改用于“{action}”吗？</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>改用</translation>
    </message>
    <message>
        <source>All your changes to the keys will be undone.</source>
        <translation>你对按键所做的全部更改都将撤销。</translation>
    </message>
    <message>
        <source>Restore</source>
        <comment>a button: go back to the default keys</comment>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Restore the default keys?</source>
        <translation>要恢复默认按键吗？</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>未设按键</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>请按一个键</translation>
    </message>
    <message>
        <source>Press the key for “{action}”, or Esc to cancel.</source>
        <translation>请按下用于“{action}”的键，或按 Esc 取消。</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>how many games</comment>
        <translation>总局数</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>how many games</comment>
        <translation>获胜局数</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>wins in a row</comment>
        <translation>当前连胜</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最长连胜</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最短用时</translation>
    </message>
    <message>
        <source>Time played: {hours} h {minutes} min</source>
        <translation>游戏时长：{hours} 小时 {minutes} 分钟</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Finish a game, and your progress will appear here.</source>
        <translation>完成一局后，这里就会显示你的战绩。</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>a button: set the statistics to zero</comment>
        <translation>重置</translation>
    </message>
    <message>
        <source>Won without help: {count}</source>
        <translation>无辅助获胜：{count} 局</translation>
    </message>
    <message>
        <source>The statistics could not be reset.</source>
        <translation>无法重置统计数据。</translation>
    </message>
    <message>
        <source>Resetting…</source>
        <translation>正在重置…</translation>
    </message>
    <message>
        <source>Reset the statistics of {rules}?</source>
        <translation>要重置“{rules}”的统计数据吗？</translation>
    </message>
    <message>
        <source>This cannot be undone. Your past games and the daily calendar are kept.</source>
        <translation>此操作无法撤销。过往对局和每日牌局日历会保留。</translation>
    </message>
    <message>
        <source>{pile}. Stuck: {cards}</source>
        <extracomment>{pile} names a column and its cards; {cards} lists those that block one another.</extracomment>
        <translation>{pile}。卡住的牌：{cards}</translation>
    </message>
    <message>
        <source>{card}, stuck</source>
        <translation>{card}，已卡住</translation>
    </message>
    <message>
        <source>{pile}, uncovered</source>
        <translation>{pile}，未被压住</translation>
    </message>
    <message numerus="yes">
        <source>{pile}, under %n card(s)</source>
        <translation>
            <numerusform>{pile}，被 %n 张牌压着</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture {file} is not a deck of cards.</source>
        <translation>图片 {file} 不是一套纸牌。</translation>
    </message>
    <message>
        <source>The deck {file} has no {card}.</source>
        <translation>纸牌样式 {file} 中缺少 {card}。</translation>
    </message>
    <message>
        <source>The deck {file} uses effects that cannot be drawn here.</source>
        <translation>纸牌样式 {file} 使用了这里无法绘制的效果。</translation>
    </message>
    <message>
        <source>The deck {file} cannot be read: it is not an ordinary file.</source>
        <translation>无法读取纸牌样式 {file}：它不是普通文件。</translation>
    </message>
    <message>
        <source>The deck {file} is no longer there.</source>
        <translation>纸牌样式 {file} 已不存在。</translation>
    </message>
    <message>
        <source>The deck {file} cannot be read: {cause}.</source>
        <translation>无法读取纸牌样式 {file}：{cause}。</translation>
    </message>
    <message>
        <source>The deck {file} is damaged, or is not an SVG picture.</source>
        <translation>纸牌样式 {file} 已损坏，或不是 SVG 图片。</translation>
    </message>
    <message>
        <source>The {card} has nowhere to go.</source>
        <translation>{card} 无处可去。</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>a button: take back a move</comment>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>a button: make an undone move again</comment>
        <translation>重做</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>a button: show a good move</comment>
        <translation>提示</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <translation>自动收牌</translation>
    </message>
    <message>
        <source>Restart</source>
        <comment>a button: go back to this deal&apos;s first move</comment>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>a menu item: stop the clock</comment>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>回到我的对局</translation>
    </message>
    <message>
        <source>Try for par</source>
        <translation>挑战标准步数</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一个残局</translation>
    </message>
    <message>
        <source>Take a short lesson</source>
        <translation>新手教程</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>我还能赢吗？</translation>
    </message>
    <message>
        <source>Why is it lost?</source>
        <translation>为什么无解？</translation>
    </message>
    <message>
        <source>Rewind</source>
        <comment>a button: go back to where the game could be won</comment>
        <translation>回溯</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>观看解法</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <translation>拿起或放下</translation>
    </message>
    <message>
        <source>Move the card to its best place</source>
        <translation>把牌移到最佳位置</translation>
    </message>
    <message>
        <source>Next place for the held card</source>
        <translation>手中牌的下一个去处</translation>
    </message>
    <message>
        <source>Cursor left</source>
        <translation>光标左移</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>光标右移</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>光标上移</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>光标下移</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>复制局面</translation>
    </message>
    <message>
        <source>Paste a position</source>
        <translation>粘贴局面</translation>
    </message>
    <message>
        <source>Copy my result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a menu</comment>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>View</source>
        <comment>a menu</comment>
        <translation>显示</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a menu</comment>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>a menu</comment>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>最小化</translation>
    </message>
    <message>
        <source>Zoom</source>
        <comment>a menu item on macOS: enlarge the window</comment>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <comment>a button: hide this message</comment>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>speed of playback</comment>
        <translation>慢速</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed of playback</comment>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>speed of playback</comment>
        <translation>快速</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>下一处失误</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从这里接着玩</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a button: leave the review</comment>
        <translation>完成</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>a button: stop a recording</comment>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>to run a recording</comment>
        <translation>播放</translation>
    </message>
    <message>
        <source>Can I win?</source>
        <extracomment>A button of the bar, so keep it short.</extracomment>
        <translation>能赢吗？</translation>
    </message>
    <message>
        <source>Par is the length of a short win of this deal. You may beat it.</source>
        <translation>标准步数是此牌局一种较短解法的步数。你也许能用更少的步数获胜。</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>the number of a move in a game</comment>
        <translation>步数</translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} to its foundation (%n move(s)).</source>
        <translation>
            <numerusform>先设法收走 {card}（%n 步）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} to an empty column (%n move(s)).</source>
        <translation>
            <numerusform>先设法把 {card} 移到空列（%n 步）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} onto the {parent} (%n move(s)).</source>
        <translation>
            <numerusform>先设法把 {card} 移到 {parent} 上（%n 步）。</numerusform>
        </translation>
    </message>
    <message>
        <source>To win, move every card up to the foundations: one pile for each suit, from Ace to King. Three cards are left. Move the {first} up, then the {second}, then the {third}.</source>
        <translation>把所有牌都移入收牌堆就赢了：每种花色一堆，从 A 到 K。现在还剩三张。先收 {first}，再收 {second}，最后收 {third}。</translation>
    </message>
    <message>
        <source>A card that nothing covers is free. It can move onto a free card one rank higher, in any suit. Put the {card} on the {parent} to free the {low}, then move them all up.</source>
        <translation>没被压住的牌叫“活牌”，可以放到点数大 1 的活牌上，花色不限。把 {card} 放到 {parent} 上，露出 {low}，再把牌全部收走。</translation>
    </message>
    <message>
        <source>Cards move one at a time. Find a place for each card that covers the {low}.</source>
        <translation>每次只能移动一张牌。给压着 {low} 的每张牌都找个去处。</translation>
    </message>
    <message>
        <source>The {parent} could go up now, but it would never come back. The {card} needs it first, to get off the {low}.</source>
        <translation>{parent} 现在就能收，但收走就回不来了。得先用它承接 {card}，好让 {low} 露出来。</translation>
    </message>
    <message>
        <source>An empty column stays empty, so clearing one gains nothing. The {card} and the {other} both fit on the {parent}. Which one needs it?</source>
        <translation>空列不能再放牌，所以清空一列没有好处。{card} 和 {other} 都能放到 {parent} 上。哪一张真正需要它？</translation>
    </message>
    <message>
        <source>Some of the data cannot be read</source>
        <translation>部分数据无法读取</translation>
    </message>
    <message>
        <source>Another window is using the data</source>
        <translation>另一个窗口正在使用这些数据</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>新手教程</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>我的失误</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number}/{count}</translation>
    </message>
    <message>
        <source>That is the whole game. You are ready for a real deal.</source>
        <translation>规则就这么多。你可以正式来一局了。</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>破解成功！</translation>
    </message>
    <message>
        <source>Here you once lost with this move: {move}. Find a way to win.</source>
        <translation>你曾在这里走出败着：{move}。请找出获胜的走法。</translation>
    </message>
    <message>
        <source>Find a way to win. Take care: a tempting move loses.</source>
        <translation>请找出获胜的走法。小心：有一步看似不错，走了却会输。</translation>
    </message>
    <message>
        <source>Start this puzzle?</source>
        <translation>要开始这个残局吗？</translation>
    </message>
    <message>
        <source>So far, so good: the game can still be won.</source>
        <translation>到目前为止没问题：本局仍然有解。</translation>
    </message>
    <message>
        <source>No easy, medium or hard deals yet</source>
        <translation>还没有简单、中等或困难牌局的记录</translation>
    </message>
    <message>
        <source>Results by difficulty</source>
        <translation>各难度战绩</translation>
    </message>
    <message>
        <source>{won} of {played} won</source>
        <translation>{played} 局 {won} 胜</translation>
    </message>
    <message>
        <source>No losing moves noted yet</source>
        <translation>还没有败着记录</translation>
    </message>
    <message>
        <source>Tips that you miss most</source>
        <translation>你最常忽略的技巧</translation>
    </message>
    <message numerus="yes">
        <source>%n losing move(s)</source>
        <translation>
            <numerusform>%n 次败着</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>残局</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>已破解：{solved}/{count}</translation>
    </message>
    <message>
        <source>None yet</source>
        <extracomment>Beneath a chapter&apos;s name, when it has no puzzles.</extracomment>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>残局 {number}</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with help</source>
        <translation>残局 {number}，已破解（有辅助）</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>残局 {number}，已破解</translation>
    </message>
    <message>
        <source>Learn the game on a few tiny boards.</source>
        <translation>通过几个简单的小局面学会玩法。</translation>
    </message>
    <message>
        <source>Each move that loses you a game becomes a puzzle here, once that game has ended.</source>
        <translation>你的每一步败着，都会在该局结束后变成这里的残局。</translation>
    </message>
    <message>
        <source>From easy to hard. Each can be won, but a tempting move breaks this tip and loses.</source>
        <translation>由易到难。每个残局都有解，但都藏着一步看似不错的走法：它违背这条技巧，走了就会输。</translation>
    </message>
</context>
</TS>
