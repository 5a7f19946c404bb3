<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>The 9 uncovers a 2, and keeps off the 3.</source>
        <extracomment>This and the following texts describe a picture. Numbers are ranks of cards.</extracomment>
        <translation>移走 9 能露出 2，又不会压住 3。</translation>
    </message>
    <message>
        <source>The other 7 needs that 8 to get off the 3.</source>
        <translation>另一张 7 要靠那张 8 才能从 3 上移开。</translation>
    </message>
    <message>
        <source>Move this 6, and you have one column fewer to play on.</source>
        <translation>移走这张 6，能用的列就少了一列。</translation>
    </message>
    <message>
        <source>The 4 has to go up first, so the 8 would have to move again.</source>
        <translation>4 得先收，所以 8 还得再挪一次。</translation>
    </message>
    <message>
        <source>One move, and the Ace can go up.</source>
        <translation>只要一步，A 就能收了。</translation>
    </message>
    <message>
        <source>Free Aces and Twos first.</source>
        <translation>先挖出 A 和 2。</translation>
    </message>
    <message>
        <source>A suit cannot get started without them.</source>
        <translation>没有它们，这门花色就起不了头。</translation>
    </message>
    <message>
        <source>Cover the card you will need last.</source>
        <translation>要压就压最晚用到的牌。</translation>
    </message>
    <message>
        <source>The 8 has two places to go. You will need the 2 long before the King.</source>
        <translation>这张 8 有两个去处。2 很早就要用，K 要晚得多。</translation>
    </message>
    <message>
        <source>Keep a card that another still needs.</source>
        <translation>别的牌还用得上的，先留着。</translation>
    </message>
    <message>
        <source>A card that goes up never comes back. The 5 needs this 6 to get off the 2.</source>
        <translation>收上去的牌回不来。5 要靠这张 6 才能从 2 上移开。</translation>
    </message>
    <message>
        <source>Check before you dig.</source>
        <translation>先看清，再挖牌。</translation>
    </message>
    <message>
        <source>Each card in the way needs a place. To reach this Ace, you need a 10 and a 5.</source>
        <translation>每张挡路的牌都得有去处。要挖出这张 A，需要一张 10 和一张 5。</translation>
    </message>
    <message numerus="yes">
        <source>About %n more win(s) in 100 deals</source>
        <extracomment>What a habit is worth.</extracomment>
        <translation>
            <numerusform>每 100 局约多赢 %n 局</numerusform>
        </translation>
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
        <translation>{card} 被压住了：只有没被压住的活牌才能移动。</translation>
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
        <source>Getting your past games ready…</source>
        <translation>正在整理过往对局…</translation>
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
        <source>No card needs the {card}.</source>
        <translation>没有牌需要 {card}。</translation>
    </message>
    <message>
        <source>You can win without building on the {card}.</source>
        <translation>不往 {card} 上放牌也能赢。</translation>
    </message>
    <message>
        <source>The {card} lies over the {goal}.</source>
        <translation>{card} 压着 {goal}。</translation>
    </message>
    <message>
        <source>The {goal} has to wait for the {card}.</source>
        <translation>{goal} 得等 {card} 先走。</translation>
    </message>
    <message>
        <source>That frees the {card} for the {other}.</source>
        <translation>这样能露出 {card}，给 {other} 用。</translation>
    </message>
    <message>
        <source>That digs toward the {card}, a place for the {other}.</source>
        <translation>这是在挖 {card}，好放 {other}。</translation>
    </message>
    <message>
        <source>That frees the {card} to go up.</source>
        <translation>这样能露出 {card}，好收上去。</translation>
    </message>
    <message>
        <source>That digs toward the {card}, which is to go up.</source>
        <translation>这是在挖 {card}，好收上去。</translation>
    </message>
    <message>
        <source>That makes room for the {card}.</source>
        <translation>这样能给 {card} 腾出位置。</translation>
    </message>
    <message>
        <source>The {card} moves before the {other} covers it.</source>
        <translation>趁 {other} 还没压上来，先移走 {card}。</translation>
    </message>
    <message>
        <source>It uses the last free {rank}, but the {card} can have the {parent} later.</source>
        <extracomment>{rank} is such as &quot;8&quot; or &quot;Queen&quot;.</extracomment>
        <translation>这会用掉最后一张活牌 {rank}，但 {card} 稍后可以用 {parent}。</translation>
    </message>
    <message>
        <source>It uses the last free {rank}, but the {card} can do without.</source>
        <translation>这会用掉最后一张活牌 {rank}，但 {card} 不用它也行。</translation>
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
        <source>The next daily deal comes at {time}.</source>
        <extracomment>{time} is a time of day where the player is, such as &quot;17:00&quot; or &quot;5:00 PM&quot;.</extracomment>
        <translation>下一个每日牌局将在 {time} 开放。</translation>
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
        <source>This data is damaged at {value}.</source>
        <extracomment>{value} is a name and its value as the file has them, such as &quot;won&quot;: 7.</extracomment>
        <translation>数据在 {value} 处已损坏。</translation>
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
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <extracomment>This and the following stand in a line such as &quot;Hard · 2 hints · 5 undos&quot;.</extracomment>
        <translation>
            <numerusform>撤销 %n 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n restart(s)</source>
        <translation>
            <numerusform>重新开始 %n 次</numerusform>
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
        <extracomment>A use of &quot;Can I win?&quot;.</extracomment>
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
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>This game can&apos;t be won any more.</source>
        <translation>这局已经赢不了了。</translation>
    </message>
    <message>
        <source>Show the plan</source>
        <extracomment>A button: show the next few moves, and what they are for.</extracomment>
        <translation>看看思路</translation>
    </message>
    <message>
        <source>{phrase}.</source>
        <extracomment>A move (&quot;8♥ onto 9♣&quot;) or a game&apos;s name as a sentence of its own. Only the stop can change.</extracomment>
        <translation>{phrase}。</translation>
    </message>
    <message>
        <source>Toward the {card}.</source>
        <extracomment>The headline of a hint. {card} is the card that it means to get to its foundation.</extracomment>
        <translation>目标是 {card}。</translation>
    </message>
    <message>
        <source>Toward the {card}, {number} of {count}.</source>
        <extracomment>As &quot;Toward the {card}.&quot;, for one of several steps.</extracomment>
        <translation>目标是 {card}（{number}/{count}）。</translation>
    </message>
    <message>
        <source>{move}. {reason}</source>
        <extracomment>{move} is such as &quot;8♥ onto 9♣&quot;, and {reason} is a whole sentence.</extracomment>
        <translation>{move}。{reason}</translation>
    </message>
    <message>
        <source>It is too hard to tell whether you can win from here.</source>
        <translation>局面太复杂，算不清从这里还能不能赢。</translation>
    </message>
    <message>
        <source>Back to a sure win</source>
        <extracomment>A button: undo to the last position that is known to be winnable.</extracomment>
        <translation>退回有解的局面</translation>
    </message>
    <message>
        <source>Next step</source>
        <extracomment>A button: show the plan&apos;s next step, or after the last its first, without playing it.</extracomment>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>再看一遍</translation>
    </message>
    <message>
        <source>No sure move was found.</source>
        <translation>没找到稳妥的走法。</translation>
    </message>
    <message>
        <source>There was never a way to win this board.</source>
        <extracomment>A board is a position that was opened from a file, or pasted.</extracomment>
        <translation>这个局面从一开始就无解。</translation>
    </message>
    <message>
        <source>There was never a way to win this deal.</source>
        <translation>这个牌局从一开始就无解。</translation>
    </message>
    <message>
        <source>Yes, you can still win.</source>
        <translation>是的，你还能赢。</translation>
    </message>
    <message>
        <source>No card can go up just now.</source>
        <translation>现在没有能收的牌。</translation>
    </message>
    <message>
        <source>The {card} stays for now: the {lower} may need it.</source>
        <translation>{card} 先留着：{lower} 可能还用得上它。</translation>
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
        <source>{first} and {second}</source>
        <extracomment>The last item of a list, after the others.</extracomment>
        <translation>{first} 和 {second}</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>再来一组</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <translation>出自你的对局</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>Such as &quot;Best time: 3:07&quot;. Only the punctuation can change.</extracomment>
        <translation>{name}：{value}</translation>
    </message>
    <message>
        <source>Or try a puzzle, a small endgame to win.</source>
        <translation>也可以试试残局，只剩少量的牌。</translation>
    </message>
    <message>
        <source>Your level is {level}, out of 100.</source>
        <translation>你现在是 {level} 级，满级 100。</translation>
    </message>
    <message>
        <source>Your level rose to {level}, out of 100.</source>
        <translation>你升到了 {level} 级，满级 100。</translation>
    </message>
    <message>
        <source>The next drills will be a little easier.</source>
        <translation>接下来的题会简单一点。</translation>
    </message>
    <message>
        <source>What you missed comes back in a day.</source>
        <translation>做错的题一天后会再出现。</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <extracomment>The score of a round of drills.</extracomment>
        <translation>{count} 题答对 {right} 题</translation>
    </message>
    <message>
        <source>Next time</source>
        <extracomment>It stands before a sentence of advice.</extracomment>
        <translation>下次注意</translation>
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
        <source>That deck cannot be used.</source>
        <translation>无法使用这套纸牌样式。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>By move {number} the game was lost.</source>
        <translation>走到第 {number} 步时，这局已经无解。</translation>
    </message>
    <message>
        <source>It is too hard to tell which move lost it.</source>
        <translation>局面太复杂，算不清是哪一步走输的。</translation>
    </message>
    <message>
        <source>Find a better move.</source>
        <translation>找一步更好的走法。</translation>
    </message>
    <message>
        <source>That is the same mistake.</source>
        <translation>还是同样的失误。</translation>
    </message>
    <message>
        <source>That loses too.</source>
        <translation>这步也会输。</translation>
    </message>
    <message>
        <source>That solves it!</source>
        <translation>这就解开了！</translation>
    </message>
    <message>
        <source>Safe, but the trap is still there.</source>
        <translation>安全，但陷阱还在。</translation>
    </message>
    <message>
        <source>Keep going, or take it back.</source>
        <translation>继续走，或撤销这步。</translation>
    </message>
    <message>
        <source>Good start.</source>
        <translation>开头不错。</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>继续走。</translation>
    </message>
    <message>
        <source>Proof</source>
        <comment>a button: list the facts that prove a loss</comment>
        <translation>证明</translation>
    </message>
    <message numerus="yes">
        <source>The {card} cost %n extra move(s).</source>
        <translation>
            <numerusform>{card} 让你多走了 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves between columns: {count}. To beat: {to_beat}.</source>
        <extracomment>Moves to the foundations are not counted.</extracomment>
        <translation>列间移动：{count} 步。目标：少于 {to_beat} 步。</translation>
    </message>
    <message>
        <source>You beat it!</source>
        <translation>你走得更少了！</translation>
    </message>
    <message>
        <source>That is no shorter.</source>
        <translation>步数并没有更少。</translation>
    </message>
    <message numerus="yes">
        <source>Win from here in fewer than %n move(s) between columns.</source>
        <translation>
            <numerusform>从这里获胜，列间移动要少于 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>What you did.</source>
        <translation>你当时的走法。</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>撤销这步</translation>
    </message>
    <message>
        <source>That loses.</source>
        <translation>这步会输。</translation>
    </message>
    <message>
        <source>That is safe.</source>
        <translation>这步安全。</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>a button</comment>
        <extracomment>A button: take back all the moves that were tried in a review.</extracomment>
        <translation>返回</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>a button: stop showing moves</comment>
        <translation>停止</translation>
    </message>
    <message>
        <source>These cards can simply go up.</source>
        <translation>这些牌可以直接收起。</translation>
    </message>
    <message>
        <source>Show a win</source>
        <translation>看看怎么赢</translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}.</source>
        <translation>损坏的文件已保留为 {path}。</translation>
    </message>
    <message>
        <source>Your saved games were damaged or missing.</source>
        <translation>保存的对局已损坏或丢失。</translation>
    </message>
    <message>
        <source>Everything that could be read has been kept.</source>
        <translation>能读取的内容都已保留。</translation>
    </message>
    <message>
        <source>Your games cannot be saved just now.</source>
        <translation>暂时无法保存你的对局。</translation>
    </message>
    <message>
        <source>Your games cannot be backed up just now.</source>
        <translation>暂时无法备份你的对局。</translation>
    </message>
    <message>
        <source>You can play on. Saving resumes as soon as it can.</source>
        <translation>你可以继续玩，保存会尽快恢复。</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>保存副本…</translation>
    </message>
    <message>
        <source>Save a copy elsewhere before you quit? You can import it later.</source>
        <translation>退出前在别处保存副本吗？以后可以导入。</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍然退出</translation>
    </message>
    <message>
        <source>The backup may lack your latest moves. No file will be deleted.</source>
        <translation>备份可能缺少你最近走的几步。不会删除任何文件。</translation>
    </message>
    <message>
        <source>There is no backup. If you start again, your statistics are kept.</source>
        <translation>没有备份。从头开始的话，统计数据会保留。</translation>
    </message>
    <message>
        <source>Use the backup</source>
        <translation>使用备份</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>Your games cannot be opened.</source>
        <translation>无法打开你的对局。</translation>
    </message>
    <message>
        <source>Play without saving</source>
        <translation>只玩不保存</translation>
    </message>
    <message>
        <source>Past games that are gone from the list: {count}. Your statistics still count them.</source>
        <translation>有 {count} 局过往对局已不在列表中，但仍计入统计。</translation>
    </message>
    <message>
        <source>Your saved games were out of date.</source>
        <translation>已保存的对局不是最新的。</translation>
    </message>
    <message>
        <source>Some of your settings could not be read. The rest are in use.</source>
        <translation>部分设置无法读取，其余已生效。</translation>
    </message>
    <message>
        <source>{path} is incomplete.</source>
        <translation>{path} 不完整。</translation>
    </message>
    <message>
        <source>These lines of {path} are not understood:</source>
        <translation>无法识别 {path} 中的以下各行：</translation>
    </message>
    <message>
        <source>Your latest moves or practice may be missing.</source>
        <translation>最近的走法或练习记录可能已丢失。</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>已恢复正常保存。</translation>
    </message>
    <message>
        <source>Your settings cannot be saved just now.</source>
        <translation>暂时无法保存设置。</translation>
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
        <source>Open {name}?</source>
        <extracomment>{name} is a file&apos;s name, or such as &quot;Deal #12&quot;.</extracomment>
        <translation>要打开“{name}”吗？</translation>
    </message>
    <message>
        <source>Open the pasted board?</source>
        <translation>要打开粘贴的局面吗？</translation>
    </message>
    <message>
        <source>Go on with the saved game, {name}?</source>
        <extracomment>{name} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>要继续已保存的“{name}”吗？</translation>
    </message>
    <message>
        <source>It is a game of yours, further on.</source>
        <translation>这是你的一局游戏，进度更靠后。</translation>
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
        <source>It replaces the game on the table: {name}.</source>
        <extracomment>{name} is such as &quot;Opened board · 12 moves&quot;.</extracomment>
        <translation>它会替换牌桌上的对局：{name}。</translation>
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
        <source>Are these the missing games?</source>
        <translation>这些是之前丢失的对局吗？</translation>
    </message>
    <message>
        <source>The statistics count some games whose records were lost. Old games that may be among them: {count}.</source>
        <translation>统计中包含一些记录已丢失的对局。可能属于其中的旧对局：{count} 局。</translation>
    </message>
    <message>
        <source>The same games</source>
        <translation>是那些对局</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>是其他对局</translation>
    </message>
    <message>
        <source>Games from before a reset, not in your statistics: {count}.</source>
        <translation>有 {count} 局是重置之前的，不计入统计。</translation>
    </message>
    <message>
        <source>Imported. Games new to your history: {count}.</source>
        <translation>导入完成。历史记录新增 {count} 局。</translation>
    </message>
    <message>
        <source>↑ It&apos;s safe</source>
        <extracomment>The arrow is the key that gives this answer.</extracomment>
        <translation>↑ 安全</translation>
    </message>
    <message>
        <source>↓ It loses</source>
        <translation>↓ 会输</translation>
    </message>
    <message>
        <source>It is safe if you can still win after it.</source>
        <translation>走完之后还能赢，就算安全。</translation>
    </message>
    <message>
        <source>That uses up the last free {rank}. Could you still win?</source>
        <translation>这一步会用掉最后一张活牌 {rank}。还能赢吗？</translation>
    </message>
    <message>
        <source>Safe or not?</source>
        <translation>这步安全吗？</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>This move loses.</source>
        <translation>这步会输。</translation>
    </message>
    <message numerus="yes">
        <source>Do it in %n move(s), and keep the game winnable.</source>
        <translation>
            <numerusform>用 %n 步完成，而且牌局仍要有解。</numerusform>
        </translation>
    </message>
    <message>
        <source>The short way</source>
        <extracomment>The name of a kind of drill.</extracomment>
        <translation>捷径</translation>
    </message>
    <message>
        <source>Every move counts, also to a foundation. There is none to spare.</source>
        <translation>每步都算，收牌也算，一步也不能多。</translation>
    </message>
    <message>
        <source>Get the {card} out.</source>
        <translation>把 {card} 挖出来。</translation>
    </message>
    <message numerus="yes">
        <source>Uncover it within %n move(s), and keep the game winnable.</source>
        <translation>
            <numerusform>在 %n 步内让它露出来，而且牌局仍要有解。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n move(s) left. Keep the game winnable.</source>
        <translation>
            <numerusform>还剩 %n 步。牌局仍要有解。</numerusform>
        </translation>
    </message>
    <message>
        <source>This try doesn&apos;t count.</source>
        <translation>这次尝试不计成绩。</translation>
    </message>
    <message>
        <source>You found the short way!</source>
        <translation>你找到捷径了！</translation>
    </message>
    <message>
        <source>You avoided this trap.</source>
        <translation>你避开了这个陷阱。</translation>
    </message>
    <message>
        <source>This move is a detour.</source>
        <extracomment>A detour is a way that works, but takes more moves than it needs to.</extracomment>
        <translation>这步绕了弯路。</translation>
    </message>
    <message>
        <source>You avoided this detour.</source>
        <translation>你避开了这段弯路。</translation>
    </message>
    <message>
        <source>At least 2 extra moves</source>
        <translation>至少多走 2 步</translation>
    </message>
    <message>
        <source>Out of moves: this one was too slow.</source>
        <translation>步数用完了：这一步太慢。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Yes, it loses.</source>
        <translation>对，这步会输。</translation>
    </message>
    <message>
        <source>Sorry, it loses.</source>
        <translation>可惜，这步会输。</translation>
    </message>
    <message>
        <source>Yes, it&apos;s safe.</source>
        <translation>对，这步安全。</translation>
    </message>
    <message>
        <source>In fact, it&apos;s safe.</source>
        <translation>其实这步安全。</translation>
    </message>
    <message>
        <source>There is no way to win from here.</source>
        <translation>从这里已经赢不了了。</translation>
    </message>
    <message>
        <source>You got it out!</source>
        <translation>挖出来了！</translation>
    </message>
    <message>
        <source>Now the {card} is free, and you can still win.</source>
        <translation>现在 {card} 露出来了，而且你还能赢。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>That gets the {card} out, and you can still win.</source>
        <translation>这样能挖出 {card}，而且你还能赢。</translation>
    </message>
    <message numerus="yes">
        <source>That sends the {card} up in %n move(s).</source>
        <translation>
            <numerusform>这样 %n 步就能收起 {card}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Buttons: {names}.</source>
        <extracomment>A screen reader then hears the names of the buttons that Tab leads to.</extracomment>
        <translation>按钮：{names}。</translation>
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
        <source>Arrow: {move}.</source>
        <extracomment>This and the next two tell a screen reader what is drawn on the table.</extracomment>
        <translation>箭头：{move}。</translation>
    </message>
    <message>
        <source>Stuck: {cards}.</source>
        <translation>卡住的牌：{cards}。</translation>
    </message>
    <message>
        <source>Highlighted: {cards}.</source>
        <translation>高亮的牌：{cards}。</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>继续玩</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>The clock has stopped.</source>
        <translation>计时已暂停。</translation>
    </message>
    <message>
        <source>All cards are up</source>
        <extracomment>A headline: every card is on its foundation.</extracomment>
        <translation>所有牌都已收完</translation>
    </message>
    <message>
        <source>The daily deal for {day}.</source>
        <translation>{day}的每日牌局。</translation>
    </message>
    <message>
        <source>Welcome! Every card is face up.</source>
        <translation>欢迎！所有的牌都是明牌。</translation>
    </message>
    <message>
        <source>hints</source>
        <comment>after “You used”</comment>
        <extracomment>This and the next three end the sentence &quot;You used …&quot;.</extracomment>
        <translation>提示</translation>
    </message>
    <message>
        <source>“Can I win?”</source>
        <comment>after “You used”</comment>
        <translation>“能赢吗？”</translation>
    </message>
    <message>
        <source>“Undo the mistake”</source>
        <comment>after “You used”</comment>
        <translation>“退回失误前”</translation>
    </message>
    <message>
        <source>the review</source>
        <comment>after “You used”</comment>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Almost every deal can be won.</source>
        <translation>几乎每一局都能赢。</translation>
    </message>
    <message>
        <source>There are no moves left.</source>
        <translation>已经无牌可走。</translation>
    </message>
    <message>
        <source>The only moves left go round in circles.</source>
        <translation>剩下的走法都只是来回兜圈子。</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>卡住了！</translation>
    </message>
    <message>
        <source>That move loses the game, as it did before.</source>
        <translation>这步和上次一样会输。</translation>
    </message>
    <message>
        <source>The same mistake!</source>
        <translation>同样的失误！</translation>
    </message>
    <message>
        <source>This game has ended.</source>
        <translation>本局已结束。</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Your first win!</source>
        <translation>你的首胜！</translation>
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
        <source>You took {time}.</source>
        <translation>你用时 {time}。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) in {time}.</source>
        <extracomment>{time} is such as 3:07.</extracomment>
        <translation>
            <numerusform>共 %n 步，用时 {time}。</numerusform>
        </translation>
    </message>
    <message>
        <source>See my extra moves</source>
        <translation>看看多走了哪些</translation>
    </message>
    <message>
        <source>Par is {par}.</source>
        <translation>标准步数是 {par}。</translation>
    </message>
    <message>
        <source>A very good win takes {par}: we call that par.</source>
        <extracomment>As in golf, par is the number of moves in a very good win.</extracomment>
        <translation>很漂亮的赢法要 {par} 步，这叫标准步数。</translation>
    </message>
    <message>
        <source>A win without help earns more stars. You used {help}.</source>
        <extracomment>{help} lists one or more of the names above, such as &quot;hints&quot;.</extracomment>
        <translation>不用辅助获胜能得更多星。你用了{help}。</translation>
    </message>
    <message>
        <source>A win without help earns more stars. You had help with this deal before.</source>
        <translation>不用辅助获胜能得更多星。你之前在这个牌局用过辅助。</translation>
    </message>
    <message numerus="yes">
        <source>The third star takes %n move(s) fewer.</source>
        <translation>
            <numerusform>再少走 %n 步就能得第三颗星。</numerusform>
        </translation>
    </message>
    <message>
        <source>The third star takes fewer moves.</source>
        <translation>得第三颗星需要更少的步数。</translation>
    </message>
    <message>
        <source>That is your best time!</source>
        <translation>这是你的最快纪录！</translation>
    </message>
    <message>
        <source>That is your best on this deal!</source>
        <translation>这是你在本牌局的最好成绩！</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row!</source>
        <extracomment>Days in a row on which the daily deal was won.</extracomment>
        <translation>
            <numerusform>已经连赢 %n 天了！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n win(s) in a row!</source>
        <translation>
            <numerusform>已经 %n 连胜了！</numerusform>
        </translation>
    </message>
    <message>
        <source>That used up the last free {rank}. The {card} may still need one.</source>
        <translation>最后一张活牌 {rank} 用掉了。{card} 可能还需要一张。</translation>
    </message>
    <message numerus="yes">
        <source>Your best on this deal is %n move(s).</source>
        <translation>
            <numerusform>你在本牌局的最好成绩是 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every card can go up now.</source>
        <translation>现在所有的牌都能收了。</translation>
    </message>
    <message>
        <source>This is practice: it doesn&apos;t count.</source>
        <translation>这是练习，不计成绩。</translation>
    </message>
    <message>
        <source>Tip: point at a card. The cards that it could move onto light up.</source>
        <translation>小技巧：指向一张牌，能接它的牌就会亮起。</translation>
    </message>
    <message>
        <source>Tip: press a rank&apos;s key, and then Enter, to move a card.</source>
        <translation>技巧：先按点数键，再按回车，即可移牌。</translation>
    </message>
    <message>
        <source>Can you beat that?</source>
        <translation>你能超过吗？</translation>
    </message>
    <message numerus="yes">
        <source>Your friend earned %n star(s).</source>
        <translation>
            <numerusform>你的朋友得了 %n 颗星。</numerusform>
        </translation>
    </message>
    <message>
        <source>A challenge!</source>
        <translation>挑战来了！</translation>
    </message>
    <message>
        <source>Find the way to win. Take care: a tempting move loses.</source>
        <translation>找出赢法。当心：有一步看着诱人，走了却会输。</translation>
    </message>
    <message>
        <source>{chapter}, {number} of {count}.</source>
        <translation>{chapter}，第 {number}/{count} 题。</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>开局。</translation>
    </message>
    <message>
        <source>Asking the coach counts as help.</source>
        <translation>请教教练算作使用辅助。</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>就这么走</translation>
    </message>
    <message>
        <source>Play step {number}</source>
        <translation>走第 {number} 步</translation>
    </message>
    <message>
        <source>No earlier point was found from which you can win.</source>
        <translation>往前没有找到能赢的局面。</translation>
    </message>
    <message>
        <source>No need to go back: you can still win.</source>
        <translation>不用退回，你还能赢。</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s). You can win from here.</source>
        <translation>
            <numerusform>已退回 %n 步。从这里可以赢。</numerusform>
        </translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>哪里走错了？</translation>
    </message>
    <message>
        <source>Finish this game or today&apos;s deal first.</source>
        <translation>请先完成本局或今日牌局。</translation>
    </message>
    <message>
        <source>Won: {score}</source>
        <extracomment>{score} is such as &quot;3:07 · 71 moves&quot;. Keep a colon just before it: a friend&apos;s game finds the figures by that colon.</extracomment>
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
        <source>The review shows which moves are safe, so it counts as help.</source>
        <translation>复盘会显示哪些走法安全，所以算作使用辅助。</translation>
    </message>
    <message>
        <source>Review this game now?</source>
        <translation>现在复盘本局吗？</translation>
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
        <source>Review</source>
        <comment>a noun: the title above a game&apos;s review</comment>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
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
        <source>An AI model made the translations. No native speaker has checked them.</source>
        <translation>译文由 AI 模型生成，未经母语人士校对。</translation>
    </message>
    <message>
        <source>Your games stay on this device. Nothing is ever sent.</source>
        <translation>你的对局只保存在本设备上，不会发送任何内容。</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>版本 {version}</translation>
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
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Daily streak</source>
        <extracomment>Days in a row whose deal was won on the day.</extracomment>
        <translation>连胜天数</translation>
    </message>
    <message>
        <source>You won every day of this month!</source>
        <translation>这个月你每天都赢了！</translation>
    </message>
    <message>
        <source>Won this month: {won} of {days}</source>
        <translation>本月获胜：{won}/{days} 天</translation>
    </message>
    <message>
        <source>Daily calendar</source>
        <translation>每日牌局日历</translation>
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
        <source>Play today’s deal</source>
        <translation>玩今日牌局</translation>
    </message>
    <message>
        <source>Play this deal</source>
        <translation>玩这一局</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Moves over par</source>
        <translation>超出标准的步数</translation>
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
        <source>Undo and redo, as far as you like.</source>
        <translation>撤销和重做，步数不限。</translation>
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
        <source>Double-click or double-tap</source>
        <translation>双击或轻触两下</translation>
    </message>
    <message>
        <source>Hold the right button, or touch and hold</source>
        <translation>按住右键或长按</translation>
    </message>
    <message>
        <source>To win, stack each suit from Ace to King.</source>
        <translation>把每种花色从 A 到 K 叠好，就赢了。</translation>
    </message>
    <message>
        <source>Each suit has its own pile, its foundation. Drag the {card} there.</source>
        <translation>每种花色都有自己的收牌堆。把 {card} 拖过去吧。</translation>
    </message>
    <message>
        <source>A card can go on any card that is one higher.</source>
        <translation>一张牌可以放到任何比它大 1 的牌上。</translation>
    </message>
    <message>
        <source>Colour and suit don&apos;t matter. Drag the {card} onto the {target}.</source>
        <translation>颜色和花色都不限。把 {card} 拖到 {target} 上。</translation>
    </message>
    <message>
        <source>Now the {card} is free: nothing covers it.</source>
        <translation>现在 {card} 没被压住，成了“活牌”。</translation>
    </message>
    <message>
        <source>Cards move one at a time, never as a run.</source>
        <translation>一次只能移一张牌，不能整串移动。</translation>
    </message>
    <message>
        <source>To dig out the {ace}, first move the {card}.</source>
        <translation>要挖出 {ace}，先移开 {card}。</translation>
    </message>
    <message>
        <source>Good.</source>
        <translation>很好。</translation>
    </message>
    <message>
        <source>You dug it out!</source>
        <translation>挖出来了！</translation>
    </message>
    <message>
        <source>Send the {card} to its foundation.</source>
        <translation>把 {card} 收进收牌堆。</translation>
    </message>
    <message>
        <source>An empty column stays empty.</source>
        <translation>列空了，就一直空着。</translation>
    </message>
    <message>
        <source>Not even a King may move in.</source>
        <translation>连 K 也不能放。</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>a button: leave the lesson</comment>
        <translation>跳过</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>游戏说明</translation>
    </message>
    <message>
        <source>That move is fine too, but follow the arrow for now.</source>
        <translation>这样走也行，不过现在先跟着箭头走吧。</translation>
    </message>
    <message>
        <source>Your turn: get the {card} to its foundation.</source>
        <translation>轮到你了：把 {card} 收进收牌堆。</translation>
    </message>
    <message>
        <source>Not that one: find a place for the {card}.</source>
        <translation>不是那张：给 {card} 找个位置。</translation>
    </message>
    <message>
        <source>The best habit: dig out low cards first.</source>
        <translation>最好的习惯：先挖小牌。</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>帮我走</translation>
    </message>
    <message>
        <source>The {card} went to its foundation by itself, since no card needs it.</source>
        <translation>没有牌需要 {card}，所以它自动进了收牌堆。</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>a button: go on</comment>
        <translation>继续</translation>
    </message>
    <message>
        <source>Now move the {card}. A double-click does it too.</source>
        <translation>现在移动 {card}。双击也可以。</translation>
    </message>
    <message>
        <source>“Hint” shows a good move.</source>
        <translation>“提示”会给出一步好的走法。</translation>
    </message>
    <message>
        <source>“Can I win?” says if it&apos;s too late.</source>
        <translation>“能赢吗？”会告诉你还有没有救。</translation>
    </message>
    <message>
        <source>You&apos;re ready!</source>
        <translation>可以开始了！</translation>
    </message>
    <message>
        <source>Send a card up, or else to a good column.</source>
        <translation>把牌收上去，收不了就移到合适的列。</translation>
    </message>
    <message>
        <source>Pick up a free card, then choose where it goes.</source>
        <translation>拿起一张活牌，再选它的去处。</translation>
    </message>
    <message>
        <source>Double-click a foundation</source>
        <translation>双击收牌堆</translation>
    </message>
    <message>
        <source>Send up that suit as far as it goes.</source>
        <translation>收起该花色所有能收的牌。</translation>
    </message>
    <message>
        <source>Point at a card</source>
        <translation>指向一张牌</translation>
    </message>
    <message>
        <source>See the cards that it could move onto.</source>
        <translation>查看哪些牌能接它。</translation>
    </message>
    <message>
        <source>Point at a foundation</source>
        <translation>指向收牌堆</translation>
    </message>
    <message>
        <source>See the card that it waits for.</source>
        <translation>查看它在等哪张牌。</translation>
    </message>
    <message>
        <source>Peek at a covered card.</source>
        <translation>看一眼被压住的牌。</translation>
    </message>
    <message>
        <source>Pick up a card by its rank, from Ace to King. Press again for another.</source>
        <translation>按点数（A 到 K）拿起一张牌，再按一次换一张。</translation>
    </message>
    <message>
        <source>Choose a card.</source>
        <translation>选择一张牌。</translation>
    </message>
    <message>
        <source>Jump to the next place that it can go.</source>
        <translation>跳到它的下一个去处。</translation>
    </message>
    <message>
        <source>Pick it up or put it down. On a foundation, send up that suit.</source>
        <translation>拿起或放下。在收牌堆上则收起该花色。</translation>
    </message>
    <message>
        <source>Put the card back.</source>
        <translation>把牌放回原处。</translation>
    </message>
    <message>
        <source>Send up every card that no other can need.</source>
        <translation>收起所有别的牌不可能再用到的牌。</translation>
    </message>
    <message>
        <source>Get a hint. Press again to see the plan behind it.</source>
        <translation>获取提示。再按一次可查看背后的思路。</translation>
    </message>
    <message>
        <source>Open the menu. Keyboard shortcuts lists every key.</source>
        <translation>打开菜单。“键盘快捷键”里列出了所有按键。</translation>
    </message>
    <message>
        <source>A computer player wins {habits} of Baker&apos;s Dozen deals with these habits, and no undo. With only the four tips, it wins {tips}.</source>
        <extracomment>{habits} and {tips} are percentages.</extracomment>
        <translation>电脑玩家照这些口诀走、不撤销，能赢下 {habits} 的 Baker&apos;s Dozen 牌局。只靠那四条技巧，则能赢 {tips}。</translation>
    </message>
    <message>
        <source>Most games are lost in one of these ways.</source>
        <translation>大多数对局都输在这几种情况上。</translation>
    </message>
    <message>
        <source>Rules</source>
        <comment>a tab</comment>
        <translation>规则</translation>
    </message>
    <message>
        <source>Habits</source>
        <comment>a tab: what to do</comment>
        <translation>口诀</translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>a tab: advice on how to win</comment>
        <translation>技巧</translation>
    </message>
    <message>
        <source>Traps</source>
        <comment>a tab: ways to lose</comment>
        <translation>陷阱</translation>
    </message>
    <message>
        <source>Controls</source>
        <comment>a tab: the mouse and the keys</comment>
        <translation>操作</translation>
    </message>
    <message>
        <source>Learn in a minute</source>
        <translation>一分钟上手</translation>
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
        <source>How it differs from Baker&apos;s Dozen</source>
        <translation>与 Baker&apos;s Dozen 的不同之处</translation>
    </message>
    <message>
        <source>The same as in Baker&apos;s Dozen</source>
        <translation>与 Baker&apos;s Dozen 的相同之处</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>as in golf: the moves in a short win</comment>
        <translation>标准步数</translation>
    </message>
    <message>
        <source>The Kings</source>
        <translation>K 的规则</translation>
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
        <source>Send every card up to the foundations: four piles, one for each suit. Each starts with its Ace and ends with its King.</source>
        <translation>把所有的牌收进收牌堆。收牌堆有四个，每种花色一个，从 A 一直叠到 K。</translation>
    </message>
    <message>
        <source>A card is free when nothing covers it. Move one free card at a time, onto a card that is one higher. Any suit will do.</source>
        <translation>没被压住的牌叫活牌。每次移动一张活牌，放到比它大 1 的牌上，花色不限。</translation>
    </message>
    <message>
        <source>What moves where</source>
        <translation>如何移牌</translation>
    </message>
    <message numerus="yes">
        <source>You start with %n Ace(s) already up.</source>
        <translation>
            <numerusform>开局时已有 %n 张 A 收好。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are {columns} columns of {cards} cards, all face up. Nothing is hidden.</source>
        <translation>共 {columns} 列，每列 {cards} 张，全是明牌，没有暗牌。</translation>
    </message>
    <message>
        <source>A King cannot move onto any card.</source>
        <translation>K 不能放到任何牌上。</translation>
    </message>
    <message>
        <source>So Kings start at the back, out of your way.</source>
        <translation>所以开局时 K 垫在最底下，不会挡路。</translation>
    </message>
    <message>
        <source>Kings stay where they are dealt, even in your way.</source>
        <translation>K 发到哪里就留在哪里，挡路也不例外。</translation>
    </message>
    <message>
        <source>Only a King can move into an empty column.</source>
        <translation>只有 K 能移到空列。</translation>
    </message>
    <message>
        <source>Any free card can move into an empty column.</source>
        <translation>任何活牌都能移到空列。</translation>
    </message>
    <message>
        <source>An empty column stays empty. No card can move into it.</source>
        <translation>列空了就一直空着，什么牌都不能放。</translation>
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
        <source>Sorted by {column}, lowest first</source>
        <extracomment>{column} is a heading, such as &quot;Date&quot;.</extracomment>
        <translation>按{column}升序排列</translation>
    </message>
    <message>
        <source>Sorted by {column}, highest first</source>
        <translation>按{column}降序排列</translation>
    </message>
    <message>
        <source>Sort by</source>
        <extracomment>A button that opens a list of columns.</extracomment>
        <translation>排序方式</translation>
    </message>
    <message>
        <source>Reverse the order</source>
        <translation>反转顺序</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>过往对局</translation>
    </message>
    <message>
        <source>Each game you finish will be here, to review or play again.</source>
        <translation>玩完的每一局都会记在这里，可以复盘或重玩。</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a button or menu item: go through a game&apos;s moves</comment>
        <translation>复盘</translation>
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
        <source>Daily</source>
        <extracomment>Follows the number of a day&apos;s deal, in a narrow column.</extracomment>
        <translation>每日</translation>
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
        <source>Play quiet sounds</source>
        <translation>播放轻柔音效</translation>
    </message>
    <message>
        <source>Cards</source>
        <comment>a setting: the design of the cards</comment>
        <translation>纸牌样式</translation>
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
        <source>Appearance</source>
        <comment>a tab of Preferences: how the game looks</comment>
        <translation>外观</translation>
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
        <source>Automatic</source>
        <comment>the layout that gives the largest cards</comment>
        <extracomment>This and the next two are captions of small pictures: about 11 letters fit.</extracomment>
        <translation>自动</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>单排</translation>
    </message>
    <message>
        <source>Two rows</source>
        <translation>双排</translation>
    </message>
    <message>
        <source>On the left</source>
        <extracomment>The side of the table on which the foundations lie.</extracomment>
        <translation>左侧</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>light or dark, as the system is</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>收牌堆</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>a setting: the colour of the felt</comment>
        <translation>桌布</translation>
    </message>
    <message>
        <source>Layout</source>
        <comment>a setting: where the piles of cards lie</comment>
        <translation>布局</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a setting: light or dark colours</comment>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Cards go up by themselves when it is safe</source>
        <translation>安全时自动收牌</translation>
    </message>
    <message>
        <source>Warn me of</source>
        <comment>a setting, followed by an option such as “Risky moves”</comment>
        <translation>提醒</translation>
    </message>
    <message>
        <source>Nothing</source>
        <comment>an option of “Warn me of”</comment>
        <translation>不提醒</translation>
    </message>
    <message>
        <source>Risky moves, in my first games</source>
        <extracomment>This and the next three are options of &quot;Warn me of&quot;.</extracomment>
        <translation>危险走法（仅新手阶段）</translation>
    </message>
    <message>
        <source>Risky moves</source>
        <translation>危险走法</translation>
    </message>
    <message>
        <source>A lost game (counts as help)</source>
        <translation>牌局无解（算作辅助）</translation>
    </message>
    <message>
        <source>Risky moves and a lost game (counts as help)</source>
        <translation>危险走法和牌局无解（算作辅助）</translation>
    </message>
    <message>
        <source>Light up</source>
        <comment>a setting: which cards are highlighted</comment>
        <translation>高亮</translation>
    </message>
    <message>
        <source>Where a card can go, after a moment</source>
        <extracomment>This and the next three are options of &quot;Light up&quot;.</extracomment>
        <translation>牌的去处（稍后显示）</translation>
    </message>
    <message>
        <source>Where a card can go, at once</source>
        <translation>牌的去处（立即显示）</translation>
    </message>
    <message>
        <source>The next cards to go up</source>
        <translation>接下来要收的牌</translation>
    </message>
    <message>
        <source>The next cards, and where a card can go</source>
        <translation>接下来要收的牌和牌的去处</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>a setting: which figures the bar shows</comment>
        <translation>显示</translation>
    </message>
    <message>
        <source>The clock and my moves</source>
        <translation>用时和步数</translation>
    </message>
    <message>
        <source>Only the clock</source>
        <translation>仅用时</translation>
    </message>
    <message>
        <source>Only my moves</source>
        <translation>仅步数</translation>
    </message>
    <message>
        <source>No clock or moves</source>
        <translation>都不显示</translation>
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
        <source>Choose a game</source>
        <translation>选择牌局</translation>
    </message>
    <message>
        <source>Deal number or date</source>
        <translation>牌局编号或日期</translation>
    </message>
    <message>
        <source>Type a deal&apos;s number, or a date such as {day}.</source>
        <translation>输入牌局编号，或 {day} 这样的日期。</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>选择玩法</translation>
    </message>
    <message>
        <source>You are playing {rules}.</source>
        <translation>你正在玩“{rules}”。</translation>
    </message>
    <message>
        <source>Each rule set has its own statistics.</source>
        <translation>每种玩法单独统计。</translation>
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
        <source>Double-click an action to give it another key.</source>
        <translation>双击一项操作即可更改按键。</translation>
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
        <source>Pick up a card by its rank</source>
        <extracomment>A row that opens to show the keys of the thirteen ranks.</extracomment>
        <translation>按点数拿牌</translation>
    </message>
    <message>
        <source>Change key</source>
        <translation>更改按键</translation>
    </message>
    <message>
        <source>More</source>
        <comment>a button that opens a menu</comment>
        <translation>更多</translation>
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
        <source>Usual keys</source>
        <translation>恢复默认按键</translation>
    </message>
    <message>
        <source>Reset all</source>
        <comment>a button: give every action its usual keys</comment>
        <translation>全部重置</translation>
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
        <source>no key</source>
        <translation>未设按键</translation>
    </message>
    <message>
        <source>The keys that you chose will be forgotten.</source>
        <translation>你自定义的按键将被清除。</translation>
    </message>
    <message>
        <source>Go back to the usual keys?</source>
        <translation>要恢复默认按键吗？</translation>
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
        <source>My data</source>
        <translation>我的数据</translation>
    </message>
    <message numerus="yes">
        <source>It’s too soon to tell. Finish %n more game(s) to find out.</source>
        <translation>
            <numerusform>现在还看不出来，再玩完 %n 局就知道了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Am I getting better?</source>
        <translation>我有进步吗？</translation>
    </message>
    <message>
        <source>Your last {count} games, and the {count} before</source>
        <extracomment>Follows &quot;Am I getting better?&quot;. The count is from 5 to 20.</extracomment>
        <translation>最近 {count} 局与之前 {count} 局对比</translation>
    </message>
    <message>
        <source>Won at the first try</source>
        <translation>一次过关</translation>
    </message>
    <message>
        <source>With no undo, restart or help</source>
        <translation>没有撤销、重来或使用辅助</translation>
    </message>
    <message>
        <source>Losing moves per game</source>
        <translation>平均每局败着</translation>
    </message>
    <message>
        <source>What catches you most: {pattern}</source>
        <extracomment>{pattern} is the name of a kind of mistake, such as &quot;Buried key&quot;.</extracomment>
        <translation>你最常中的陷阱：{pattern}</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>专项练习</translation>
    </message>
    <message>
        <source>Five quick positions from real games will sharpen your eye.</source>
        <translation>五道来自实战的小题，帮你练出好眼力。</translation>
    </message>
    <message>
        <source>Start practising</source>
        <translation>开始练习</translation>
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
        <source>Marked: {move}, {pile}.</source>
        <extracomment>A screen reader says which move Enter would play: &quot;Marked: 7 of Hearts onto 8 of Clubs, Column 3.&quot;</extracomment>
        <translation>已标记：{move}，{pile}。</translation>
    </message>
    <message>
        <source>{name}, highlighted</source>
        <extracomment>A card or an empty column that the coach has outlined.</extracomment>
        <translation>{name}，已高亮</translation>
    </message>
    <message numerus="yes">
        <source>{pile}, under %n card(s)</source>
        <translation>
            <numerusform>{pile}，被 %n 张牌压着</numerusform>
        </translation>
    </message>
    <message>
        <source>{pile}, free</source>
        <extracomment>Where a card lies: &quot;Column 3, free&quot;. Nothing covers it.</extracomment>
        <translation>{pile}，活牌</translation>
    </message>
    <message>
        <source>It moves onto one of these cards.</source>
        <extracomment>A screen reader then hears the four cards that are one rank higher, and where each lies.</extracomment>
        <translation>它可以放到这些牌中的一张上。</translation>
    </message>
    <message>
        <source>{pile}. Highlighted: {cards}</source>
        <extracomment>{pile} names a column and its cards; {cards} lists those that the coach has outlined.</extracomment>
        <translation>{pile}。高亮的牌：{cards}</translation>
    </message>
    <message>
        <source>{pile}. Stuck: {cards}</source>
        <extracomment>{cards} lists the cards of that column that can never move again.</extracomment>
        <translation>{pile}。卡住的牌：{cards}</translation>
    </message>
    <message>
        <source>{pile}. Moved last: {card}</source>
        <extracomment>{card} is the card that the latest move put on that pile.</extracomment>
        <translation>{pile}。刚移动的牌：{card}</translation>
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
        <source>No card of that rank can move.</source>
        <translation>该点数没有可移动的牌。</translation>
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
        <source>Why is it lost?</source>
        <translation>为什么无解？</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>观看解法</translation>
    </message>
    <message>
        <source>Aces</source>
        <extracomment>This and the next twelve name the keys that pick up a card of one rank.</extracomment>
        <translation>点数 A</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>点数 2</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>点数 3</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>点数 4</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>点数 5</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>点数 6</translation>
    </message>
    <message>
        <source>Sevens</source>
        <translation>点数 7</translation>
    </message>
    <message>
        <source>Eights</source>
        <translation>点数 8</translation>
    </message>
    <message>
        <source>Nines</source>
        <translation>点数 9</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>点数 10</translation>
    </message>
    <message>
        <source>Jacks</source>
        <translation>点数 J</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>点数 Q</translation>
    </message>
    <message>
        <source>Kings</source>
        <translation>点数 K</translation>
    </message>
    <message>
        <source>Go to the first move</source>
        <translation>跳到第一步</translation>
    </message>
    <message>
        <source>Go to the last move</source>
        <translation>跳到最后一步</translation>
    </message>
    <message>
        <source>Mark this position</source>
        <translation>标记此局面</translation>
    </message>
    <message>
        <source>Return to the marked position</source>
        <translation>回到标记的局面</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Practice</source>
        <comment>a button: start a round of drills</comment>
        <translation>练习</translation>
    </message>
    <message>
        <source>Undo the mistake</source>
        <extracomment>A button: undo to the last position from which the game can be won.</extracomment>
        <translation>退回失误前</translation>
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
        <source>Paste a position or result</source>
        <translation>粘贴局面或成绩</translation>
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
        <source>Step back</source>
        <extracomment>Go back by one move.</extracomment>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Step on</source>
        <extracomment>Go forward by one move.</extracomment>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Watch par</source>
        <translation>看标准解法</translation>
    </message>
    <message>
        <source>You can still win from here.</source>
        <translation>从这里你还能赢。</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>下一处失误</translation>
    </message>
    <message>
        <source>Move {number}: {move}.</source>
        <extracomment>{move} is such as &quot;8♥ onto 9♣&quot;.</extracomment>
        <translation>第 {number} 步：{move}。</translation>
    </message>
    <message>
        <source>Move any card to see what would have happened.</source>
        <translation>移动任意一张牌，看看结果会怎样。</translation>
    </message>
    <message>
        <source>This game could not be won from the start.</source>
        <translation>本局从一开始就无解。</translation>
    </message>
    <message>
        <source>This move loses, but you took it back.</source>
        <translation>这步会输，不过你撤销了。</translation>
    </message>
    <message>
        <source>Your last move lost the game.</source>
        <translation>你的最后一步输掉了本局。</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s): this one lost the game.</source>
        <extracomment>The cards have just been wound back. &quot;This one&quot; is a move, shown by a red arrow.</extracomment>
        <translation>
            <numerusform>退回 %n 步：就是这步输掉了本局。</numerusform>
        </translation>
    </message>
    <message>
        <source>No wasted move found</source>
        <translation>没发现多余的步数</translation>
    </message>
    <message numerus="yes">
        <source>%n extra move(s) in all</source>
        <translation>
            <numerusform>一共多走了 %n 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n move(s).</source>
        <translation>
            <numerusform>你用了 %n 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We found a win in %n move(s).</source>
        <translation>
            <numerusform>我们找到了 %n 步的赢法。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We found a win in %n move(s): that beats par!</source>
        <translation>
            <numerusform>我们找到了 %n 步的赢法，比标准步数还少！</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a button: leave the review</comment>
        <translation>完成</translation>
    </message>
    <message>
        <source>Speed: slow</source>
        <translation>速度：慢</translation>
    </message>
    <message>
        <source>Speed: normal</source>
        <translation>速度：正常</translation>
    </message>
    <message>
        <source>Speed: fast</source>
        <translation>速度：快</translation>
    </message>
    <message>
        <source>And that is a win.</source>
        <translation>这样就赢了。</translation>
    </message>
    <message>
        <source>You played this move.</source>
        <translation>你走的是这一步。</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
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
        <extracomment>Also a button of the bar, so keep it short.</extracomment>
        <translation>能赢吗？</translation>
    </message>
    <message>
        <source>Par is the number of moves in a very good win. It can be beaten.</source>
        <translation>标准步数是一种很漂亮的赢法的步数，还有可能更少。</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>the number of a move in a game</comment>
        <translation>步数</translation>
    </message>
    <message numerus="yes">
        <source>It cost %n extra move(s).</source>
        <translation>
            <numerusform>这让你多走了 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Some of the data cannot be read</source>
        <translation>部分数据无法读取</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>破解成功！</translation>
    </message>
    <message>
        <source>Start this puzzle?</source>
        <translation>要开始这个残局吗？</translation>
    </message>
    <message>
        <source>Solved at the first try</source>
        <translation>一次破解</translation>
    </message>
    <message>
        <source>Solved later</source>
        <translation>重试后破解</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>借助辅助破解</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>残局</translation>
    </message>
    <message>
        <source>Small endgames. In each, a tempting move loses.</source>
        <translation>都是小残局，每局都有一步看着诱人，走了却会输。</translation>
    </message>
    <message>
        <source>Solved</source>
        <comment>of puzzles</comment>
        <translation>已破解</translation>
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
        <source>Play puzzle {number}</source>
        <translation>挑战残局 {number}</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>残局 {number}</translation>
    </message>
    <message>
        <source>That frees the {card}.</source>
        <translation>这样能露出 {card}。</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low} under it.</source>
        <translation>{card} 得等它下面的 {low} 先收，才能收。</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low}, which lies under the {cover}.</source>
        <translation>要收 {card}，得先收被 {cover} 压着的 {low}。</translation>
    </message>
    <message>
        <source>The {card} lies under the {cover}.</source>
        <translation>{card} 被 {cover} 压着。</translation>
    </message>
    <message>
        <source>If the {card} goes up, the {other} cannot move onto it.</source>
        <translation>如果收了 {card}，{other} 就不能放到它上面了。</translation>
    </message>
    <message>
        <source>The {card} could use an empty column, but each holds a stuck card.</source>
        <translation>{card} 本可以用空列，但每一列都有卡住的牌。</translation>
    </message>
    <message>
        <source>The {card} is a King, so it cannot move onto a card.</source>
        <translation>{card} 是 K，不能放到别的牌上。</translation>
    </message>
    <message>
        <source>The {card} needs a free {rank}. All that are left lie under {covers}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King. {covers} lists 1 to 4 cards.</extracomment>
        <translation>{card} 需要一张活牌 {rank}，可剩下的全被 {covers} 压着。</translation>
    </message>
    <message>
        <source>The {card} needs a free {rank}, but it covers every one that is left.</source>
        <translation>{card} 需要一张活牌 {rank}，可剩下的全被它自己压着。</translation>
    </message>
    <message>
        <source>The {card} needs a free {rank}. All that it could reach lie under {covers}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King. {covers} lists 1 to 3 cards.</extracomment>
        <translation>{card} 需要一张活牌 {rank}。没被它自己压着的，都被 {covers} 压着。</translation>
    </message>
    <message>
        <source>Any other {rank} lies under {covers}.</source>
        <translation>其余的 {rank} 都被 {covers} 压着。</translation>
    </message>
    <message>
        <source>The {card} could move onto the {parent}, but would then block it.</source>
        <translation>{card} 可以放到 {parent} 上，但那样又会把它堵住。</translation>
    </message>
    <message>
        <source>{cards} each need a free {rank}. Until a stuck card moves, only {parents} can be reached.</source>
        <extracomment>{cards} lists 2 to 4 cards, and {parents} fewer than that.</extracomment>
        <translation>{cards} 各需要一张活牌 {rank}。卡住的牌不动，够得着的就只有 {parents}。</translation>
    </message>
    <message>
        <source>Dig out low cards</source>
        <translation>先挖小牌</translation>
    </message>
    <message>
        <source>Move cards off lower cards, not over them: the lower those are, the more it matters.</source>
        <translation>把牌从更小的牌上移开，别往上压：下面的牌越小，越要紧。</translation>
    </message>
    <message>
        <source>Keep a way out</source>
        <translation>留条后路</translation>
    </message>
    <message>
        <source>Every card that lies over a lower one needs a place to go: keep one free, or just one move from free.</source>
        <translation>压着更小牌的牌都得有去处：留一个现成的，或只差一步就能用的。</translation>
    </message>
    <message>
        <source>Leave the last card</source>
        <translation>单张别动</translation>
    </message>
    <message>
        <source>Leave a column&apos;s last card where it is until it goes up.</source>
        <translation>一列只剩一张牌时，让它留在原处等着收。</translation>
    </message>
    <message>
        <source>Mind your own suit</source>
        <translation>同花别压</translation>
    </message>
    <message>
        <source>Keep a card off any column that holds a lower card of its own suit.</source>
        <translation>某列里有同花色更小的牌，就别把牌放到那一列。</translation>
    </message>
    <message>
        <source>Free the next card</source>
        <translation>露出下一张</translation>
    </message>
    <message>
        <source>Look for a move that frees a card that can go up.</source>
        <translation>找找哪一步能露出一张可以收的牌。</translation>
    </message>
    <message>
        <source>The {card} took an empty column.</source>
        <translation>{card} 占了一个空列。</translation>
    </message>
    <message>
        <source>The {card} went up, so no card can move onto it.</source>
        <translation>{card} 收上去了，别的牌就不能再放到它上面。</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}.</source>
        <translation>{card} 压住了 {parent}。</translation>
    </message>
    <message>
        <source>The {card} went up, and it was the last free {rank}.</source>
        <translation>{card} 收上去了，而它是最后一张活牌 {rank}。</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}, the last free {rank}.</source>
        <translation>{card} 压住了 {parent}，那是最后一张活牌 {rank}。</translation>
    </message>
    <message>
        <source>Some of these cards can move, but they can never all get clear. We tried every order.</source>
        <translation>这些牌里有的还能动，但永远没法全部脱身。所有顺序我们都试过了。</translation>
    </message>
    <message>
        <source>Some cards can still move, so let&apos;s try: {moves}.</source>
        <extracomment>{moves} lists one to seven moves, each such as &quot;8♥ onto 9♣&quot;.</extracomment>
        <translation>还有牌能动，那就试试：{moves}。</translation>
    </message>
    <message>
        <source>We tried every other way too, and each gets stuck.</source>
        <translation>其他走法我们也都试过了，全都会卡住。</translation>
    </message>
    <message>
        <source>You need the {low}, but the {card} is in the way.</source>
        <translation>你需要 {low}，但 {card} 挡着。</translation>
    </message>
    <message>
        <source>So the {card} traps the {low} for good.</source>
        <translation>所以 {card} 把 {low} 彻底压死了。</translation>
    </message>
    <message>
        <source>These cards all wait for one another. So the {card} traps the {low} for good.</source>
        <translation>这些牌都在互相等待，所以 {card} 把 {low} 彻底压死了。</translation>
    </message>
    <message>
        <source>Up too soon</source>
        <translation>收牌过早</translation>
    </message>
    <message>
        <source>A card goes up while another still needs to move onto it.</source>
        <translation>别的牌还要放到它上面，它却先被收走了。</translation>
    </message>
    <message>
        <source>Before the last free card of a rank goes up, check that no card still needs it.</source>
        <translation>收某个点数的最后一张活牌前，先确认没有牌还需要它。</translation>
    </message>
    <message>
        <source>Own-suit trap</source>
        <translation>同花相困</translation>
    </message>
    <message>
        <source>A card lies over a lower card of its own suit, with nowhere left to move.</source>
        <translation>一张牌压着同花色更小的牌，自己又无处可去。</translation>
    </message>
    <message>
        <source>Keep a way out for any card that lies over a lower card of its own suit.</source>
        <translation>压着同花色更小牌的牌，要给它留条后路。</translation>
    </message>
    <message>
        <source>Musical chairs</source>
        <extracomment>The party game in which there is one seat too few.</extracomment>
        <translation>抢椅子</translation>
    </message>
    <message>
        <source>Two cards need the last free place, and only one can have it.</source>
        <translation>两张牌都需要最后一个位置，却只能给一张。</translation>
    </message>
    <message>
        <source>When places run out, give the last one to the card that needs it most.</source>
        <translation>位置不够时，把最后一个留给最需要的牌。</translation>
    </message>
    <message>
        <source>Crossed columns</source>
        <translation>两列互锁</translation>
    </message>
    <message>
        <source>Two cards each cover a card that the other needs.</source>
        <translation>两张牌各压着一张对方需要的牌。</translation>
    </message>
    <message>
        <source>When free places run short, first move the card that covers what others need.</source>
        <translation>位置紧张时，哪张牌压着别的牌要用的牌，就先移哪张。</translation>
    </message>
    <message>
        <source>Buried key</source>
        <extracomment>The key is a card that is needed to get any further.</extracomment>
        <translation>钥匙被埋</translation>
    </message>
    <message>
        <source>A card lands above one that you still need, and cannot move off again.</source>
        <translation>一张牌压到你还要用的牌上方，再也挪不开。</translation>
    </message>
    <message>
        <source>Before you cover the last free card of a rank, look at what lies under it.</source>
        <translation>压住某个点数的最后一张活牌前，先看看它下面有什么。</translation>
    </message>
    <message>
        <source>No deal of {rules} leads to this board. It fits {others}.</source>
        <extracomment>{others} lists one or more rule sets.</extracomment>
        <translation>“{rules}”的任何牌局都走不到这个局面。它符合：{others}。</translation>
    </message>
    <message>
        <source>No deal of {rules} leads to this board. It looks like FreeCell.</source>
        <translation>“{rules}”的任何牌局都走不出这个局面。它看起来像空当接龙。</translation>
    </message>
    <message>
        <source>No deal of {rules} leads to this board.</source>
        <translation>“{rules}”的任何牌局都走不出这个局面。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示一下</translation>
    </message>
    <message>
        <source>No way to win this deal is known.</source>
        <translation>这个牌局还没有已知的赢法。</translation>
    </message>
    <message>
        <source>This is the last point at which you could win.</source>
        <translation>这是你最后还能赢的局面。</translation>
    </message>
    <message>
        <source>Endgames with one suit behind</source>
        <translation>残局：一门花色落后</translation>
    </message>
    <message>
        <source>Endgames: what to cover</source>
        <translation>残局：该压哪张</translation>
    </message>
    <message>
        <source>Endgames: what to keep free</source>
        <translation>残局：该留哪张</translation>
    </message>
    <message>
        <source>Endgames: where to dig</source>
        <translation>残局：该挖哪里</translation>
    </message>
    <message>
        <source>Send the {card} up.</source>
        <translation>收起 {card}。</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>J</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>King</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Just play</source>
        <translation>直接开玩</translation>
    </message>
    <message>
        <source>Your last game could no longer be won.</source>
        <translation>上一局已经赢不了了。</translation>
    </message>
    <message>
        <source>Your last game was as good as won, so it counts as a win.</source>
        <translation>上一局胜局已定，所以记为获胜。</translation>
    </message>
    <message>
        <source>Another program is using the file</source>
        <translation>另一个程序正在使用该文件</translation>
    </message>
    <message>
        <source>Careful: that uses up the last free {rank}. The {card} may still need one.</source>
        <extracomment>{rank} is such as &quot;8&quot; or &quot;Queen&quot;.</extracomment>
        <translation>当心：这会用掉最后一张活牌 {rank}。{card} 可能还需要一张。</translation>
    </message>
    <message>
        <source>Replace {file}?</source>
        <translation>要替换 {file} 吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <comment>a button: write over a file</comment>
        <translation>替换</translation>
    </message>
    <message>
        <source>There is already a file with that name.</source>
        <translation>已有同名文件。</translation>
    </message>
    <message>
        <source>Getting better</source>
        <extracomment>This and the next two say how the player&apos;s latest games compare with earlier ones.</extracomment>
        <translation>有进步</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>没有明显变化</translation>
    </message>
    <message>
        <source>Slipping</source>
        <translation>有所退步</translation>
    </message>
    <message>
        <source>Too few games to tell yet</source>
        <translation>局数太少，还看不出来</translation>
    </message>
    <message>
        <source>Before</source>
        <comment>earlier games</comment>
        <translation>之前</translation>
    </message>
    <message>
        <source>Now</source>
        <comment>the latest games</comment>
        <translation>最近</translation>
    </message>
    <message>
        <source>One for a win, two without help, and three within par.</source>
        <translation>获胜得一星，不用辅助得两星，且不超标准步数得三星。</translation>
    </message>
    <message>
        <source>Stars earned</source>
        <translation>获得的星星</translation>
    </message>
    <message>
        <source>Not rated</source>
        <extracomment>Games whose difficulty is not known.</extracomment>
        <translation>未评级</translation>
    </message>
    <message>
        <source>Results by difficulty</source>
        <translation>各难度成绩</translation>
    </message>
    <message>
        <source>{won} of {played} won</source>
        <translation>{played} 局 {won} 胜</translation>
    </message>
    <message>
        <source>Practice level: {level} of 100</source>
        <translation>练习等级：{level}/100</translation>
    </message>
    <message>
        <source>Careful</source>
        <extracomment>One short word on a card, where a move would use up the last free card of a rank.</extracomment>
        <translation>当心</translation>
    </message>
    <message>
        <source>Before a card goes up, check that no other card still needs it.</source>
        <translation>收牌前，先确认没有别的牌还需要它。</translation>
    </message>
    <message>
        <source>Before you fill an empty column, see which card needs it most.</source>
        <translation>占用空列前，先看哪张牌最需要它。</translation>
    </message>
    <message>
        <source>Before you cover a card, see what else needs it, and what lies under it.</source>
        <translation>压住一张牌前，先看还有谁需要它，它下面又有什么。</translation>
    </message>
    <message>
        <source>{harm} {need}</source>
        <extracomment>Two sentences: what a losing move does, and what had to happen. Only the space can change.</extracomment>
        <translation>{harm}{need}</translation>
    </message>
    <message>
        <source>{harm} {need} {start}</source>
        <extracomment>Three sentences. Only the spaces can change.</extracomment>
        <translation>{harm}{need}{start}</translation>
    </message>
    <message>
        <source>First send the {card} up.</source>
        <extracomment>This and the next two are a third sentence, which tells the first move of a better way.</extracomment>
        <translation>先收起 {card}。</translation>
    </message>
    <message>
        <source>Start with {card} onto {target}.</source>
        <translation>先把 {card} 移到 {target}。</translation>
    </message>
    <message>
        <source>Start with the {card}.</source>
        <translation>先走 {card}。</translation>
    </message>
    <message>
        <source>The {moved} takes an empty column that you cannot spare.</source>
        <translation>{moved} 占了必须留着的空列。</translation>
    </message>
    <message>
        <source>The {moved} takes the only empty column.</source>
        <translation>{moved} 占了唯一的空列。</translation>
    </message>
    <message>
        <source>The {moved} goes up too soon.</source>
        <translation>{moved} 收得太早了。</translation>
    </message>
    <message>
        <source>The {moved} goes up, but you cannot spare that {rank}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King.</extracomment>
        <translation>{moved} 收上去了，可这张 {rank} 还得留着。</translation>
    </message>
    <message>
        <source>The {moved} takes the last free {rank}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King.</extracomment>
        <translation>{moved} 占了最后一张活牌 {rank}。</translation>
    </message>
    <message>
        <source>The {moved} takes a free {rank} that you cannot spare.</source>
        <translation>{moved} 占了一张必须留着的活牌 {rank}。</translation>
    </message>
    <message>
        <source>The {card} will need it later.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>{card} 稍后要用它。</translation>
    </message>
    <message>
        <source>The {card} needs it first, to uncover another {rank}: the {goal}.</source>
        <extracomment>&quot;It&quot; is the card to move onto that the sentence before named.</extracomment>
        <translation>{card} 要先用它，才能露出另一张 {rank}：{goal}。</translation>
    </message>
    <message>
        <source>The {card} needs it first, to unblock the {goal}.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>{card} 要先用它，才能给 {goal} 让路。</translation>
    </message>
    <message>
        <source>The {card} needs it first, so that the {goal} can go up.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>{card} 要先用它，{goal} 才能收上去。</translation>
    </message>
    <message>
        <source>The {card} needs it first, to free the {goal} for another card.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>{card} 要先用它，才能露出 {goal} 给别的牌用。</translation>
    </message>
    <message>
        <source>The {card} needs it first, to empty a column for the {goal}.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>{card} 要先用它，才能给 {goal} 腾出空列。</translation>
    </message>
    <message>
        <source>The {moved} is in the way there.</source>
        <translation>{moved} 放在那里会挡路。</translation>
    </message>
    <message>
        <source>The {moved} blocks a column that you need empty, for the {goal}.</source>
        <translation>{moved} 堵住了要为 {goal} 腾空的列。</translation>
    </message>
    <message>
        <source>The {moved} buries the {goal}, which another card needs.</source>
        <translation>{moved} 埋住了别的牌要用的 {goal}。</translation>
    </message>
    <message>
        <source>The {moved} buries the {goal}, and has no other free {rank} to move to.</source>
        <translation>{moved} 埋住了 {goal}，又没有别的活牌 {rank} 可去。</translation>
    </message>
    <message>
        <source>The {moved} keeps the {goal} from going up.</source>
        <translation>{moved} 让 {goal} 收不上去。</translation>
    </message>
    <message>
        <source>The {card} has to go up first.</source>
        <translation>得先收起 {card}。</translation>
    </message>
    <message>
        <source>The {card} has to move away first.</source>
        <translation>得先移走 {card}。</translation>
    </message>
    <message>
        <source>The {card} moved in time.</source>
        <translation>{card} 及时移走了。</translation>
    </message>
    <message>
        <source>The {card} moved in time, so you can still dig out the {goal}.</source>
        <translation>{card} 及时移走了，所以还能挖出 {goal}。</translation>
    </message>
    <message>
        <source>The {card} moved in time, and the {goal} is free.</source>
        <translation>{card} 及时移走了，{goal} 也露出来了。</translation>
    </message>
    <message>
        <source>Before you use the last free card of a rank, look for another.</source>
        <translation>用掉某个点数的最后一张活牌前，先找找另一张。</translation>
    </message>
    <message>
        <source>Before you dig, find a place for every card that is in the way.</source>
        <translation>挖牌前，先给每张挡路的牌找好位置。</translation>
    </message>
    <message>
        <source>Before you cover a card, check that it will not have to move.</source>
        <translation>压住一张牌前，先确认它不必再移动。</translation>
    </message>
    <message>
        <source>Before you move a card, ask which card that frees.</source>
        <translation>移牌前，先想想能露出哪张牌。</translation>
    </message>
    <message>
        <source>The {moved} is the last free {rank}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King.</extracomment>
        <translation>{moved} 是最后一张活牌 {rank}。</translation>
    </message>
    <message numerus="yes">
        <source>But you can uncover another in %n move(s): the {card}.</source>
        <extracomment>&quot;Another&quot; is another card of the rank that the sentence before named.</extracomment>
        <translation>
            <numerusform>但走 %n 步就能露出另一张：{card}。</numerusform>
        </translation>
    </message>
    <message>
        <source>But the {cover} can move, and uncover another: the {card}.</source>
        <extracomment>&quot;Another&quot; is another card of the rank that the sentence before named.</extracomment>
        <translation>但移走 {cover} 就能露出另一张：{card}。</translation>
    </message>
    <message>
        <source>The {moved} covers the {card}.</source>
        <translation>{moved} 压住了 {card}。</translation>
    </message>
    <message>
        <source>The {moved} takes an empty column.</source>
        <translation>{moved} 占了一个空列。</translation>
    </message>
    <message>
        <source>The {moved} takes the {card}.</source>
        <extracomment>One card is put on another.</extracomment>
        <translation>{moved} 占用了 {card}。</translation>
    </message>
    <message>
        <source>The short way needs the {card} to get off the {goal}.</source>
        <translation>捷径需要把 {card} 从 {goal} 上移开。</translation>
    </message>
    <message>
        <source>The short way sends the {card} straight up.</source>
        <translation>捷径是直接收起 {card}。</translation>
    </message>
    <message>
        <source>The short way needs the {card} to move.</source>
        <translation>捷径需要移动 {card}。</translation>
    </message>
    <message>
        <source>The short way keeps that place for the {card}, which covers the {goal}.</source>
        <extracomment>&quot;That place&quot; is the card to move onto, or the column, that the sentence before named.</extracomment>
        <translation>捷径把那个位置留给压着 {goal} 的 {card}。</translation>
    </message>
    <message>
        <source>The short way keeps that place for the {card}.</source>
        <extracomment>&quot;That place&quot; is the card to move onto, or the column, that the sentence before named.</extracomment>
        <translation>捷径把那个位置留给 {card}。</translation>
    </message>
    <message>
        <source>The short way leaves the {card} where it is.</source>
        <translation>捷径让 {card} 留在原处。</translation>
    </message>
    <message>
        <source>The short way does not start with this move of the {card}.</source>
        <translation>捷径的第一步不是这样走 {card}。</translation>
    </message>
    <message>
        <source>The {card} went onto the {first}.</source>
        <translation>{card} 移到了 {first} 上。</translation>
    </message>
    <message>
        <source>The {card} went to an empty column.</source>
        <translation>{card} 移到了空列。</translation>
    </message>
    <message>
        <source>The {card} went onto the {first}, and back again.</source>
        <translation>{card} 移到了 {first} 上，又移了回来。</translation>
    </message>
    <message>
        <source>The {card} went onto the {first}, then onto the {second}.</source>
        <translation>{card} 先移到 {first} 上，又移到 {second} 上。</translation>
    </message>
    <message numerus="yes">
        <source>The {card} moved %n time(s).</source>
        <translation>
            <numerusform>{card} 移动了 %n 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It needed only %n move(s).</source>
        <extracomment>&quot;It&quot; is a card, here and in the texts that begin &quot;It could have&quot;.</extracomment>
        <translation>
            <numerusform>它其实只需 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>It could have waited, and gone straight up.</source>
        <translation>它本可以等一等，再直接收起。</translation>
    </message>
    <message>
        <source>It could have gone straight up.</source>
        <translation>它本可以直接收起。</translation>
    </message>
    <message>
        <source>It could have waited, and moved once, to an empty column.</source>
        <translation>它本可以等一等，再一步移到空列。</translation>
    </message>
    <message>
        <source>It could have moved once, to an empty column.</source>
        <translation>它本可以一步移到空列。</translation>
    </message>
    <message>
        <source>It could have waited, and moved once, onto the {card}.</source>
        <translation>它本可以等一等，再一步移到 {card} 上。</translation>
    </message>
    <message>
        <source>It could have moved once, onto the {card}.</source>
        <translation>它本可以一步移到 {card} 上。</translation>
    </message>
    <message numerus="yes">
        <source>Your friend won with %n move(s) in {time}.</source>
        <extracomment>This and the next three tell of a result that a friend shared. {time} is such as 3:07.</extracomment>
        <translation>
            <numerusform>你的朋友用 %n 步获胜，用时 {time}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your friend won with %n move(s).</source>
        <translation>
            <numerusform>你的朋友用 %n 步获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your friend won in {time}.</source>
        <translation>你的朋友获胜用时 {time}。</translation>
    </message>
    <message>
        <source>Your friend won this deal.</source>
        <translation>你的朋友赢了这个牌局。</translation>
    </message>
    <message>
        <source>You were faster, and took fewer moves!</source>
        <translation>你更快，步数也更少！</translation>
    </message>
    <message>
        <source>You took fewer moves!</source>
        <translation>你的步数更少！</translation>
    </message>
    <message>
        <source>You took as many moves, and were faster!</source>
        <translation>步数相同，但你更快！</translation>
    </message>
    <message>
        <source>You took just as many moves.</source>
        <translation>你们的步数相同。</translation>
    </message>
    <message>
        <source>You were faster, but took more moves.</source>
        <translation>你更快，但步数更多。</translation>
    </message>
    <message>
        <source>You took more moves this time.</source>
        <translation>这次你的步数更多。</translation>
    </message>
    <message>
        <source>{path} is damaged.</source>
        <translation>{path} 已损坏。</translation>
    </message>
    <message>
        <source>{path} is missing.</source>
        <translation>找不到 {path}。</translation>
    </message>
    <message>
        <source>{path} is from a newer version of the game.</source>
        <translation>{path} 来自更新版本的游戏。</translation>
    </message>
    <message>
        <source>{path} is damaged, or from a newer version of the game.</source>
        <translation>{path} 已损坏，或来自更新版本的游戏。</translation>
    </message>
    <message>
        <source>{cause}: {path}</source>
        <extracomment>{cause} is such as &quot;Permission denied&quot;.</extracomment>
        <translation>{cause}：{path}</translation>
    </message>
    <message>
        <source>Play another game</source>
        <extracomment>This and the next are headings above buttons.</extracomment>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>Keep or share this game</source>
        <translation>保存或分享本局</translation>
    </message>
    <message>
        <source>Your games are not being saved…</source>
        <translation>对局未能保存…</translation>
    </message>
    <message>
        <source>Your games are not being backed up…</source>
        <translation>对局未能备份…</translation>
    </message>
    <message>
        <source>Your settings are not being saved…</source>
        <translation>设置未能保存…</translation>
    </message>
    <message>
        <source>With help</source>
        <extracomment>Said in the bar of a game in which the coach has helped.</extracomment>
        <translation>用过辅助</translation>
    </message>
    <message>
        <source>The coach has helped with this deal, so a win earns one star.</source>
        <translation>教练帮过这个牌局，所以获胜只得一颗星。</translation>
    </message>
</context>
</TS>
