<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>No card that the {card} could move onto is free, and every column holds a stuck card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no card for the {card} to move onto.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} could only move onto the {parent}, which lies beneath the {cover}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every card that the {card} could move onto ({parents}) is under a stuck one ({covers}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} cannot move before the {cover} does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the {card} moves, the {other} never can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is lost even if the {card} finds a place to go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low}, which lies beneath it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is lost even if the {card} goes up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low}, which lies beneath the {cover}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose the {card} goes up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose the {card} moves to an empty column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose the {card} moves onto the {parent}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free Aces and Twos first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover the card you will need last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a card that another still needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check before you dig.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving the {card} buried the {other}, which had to move out of the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} now lies over the {low}, which has to go up before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving the {card} buried the {low}, which has to go up before the {other}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving the {card} buried the {parent}, and left the {other} no card to move onto.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving the {card} buried the {parent}, which the {other} could have moved onto.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} filled an empty column that the {other} could have used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} went up too soon: it was the last free card for the {other} to move onto.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} went up too soon: the {other} could have moved onto it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} covered the {parent}, the last free card for the {other} to move onto.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} covered the {parent}, which the {other} could have moved onto.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wherever the {other} goes now, the {low} stays trapped beneath the {card}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Whatever you play, %n card(s) will stay in one another&apos;s way.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Now the {card} can never move, and it traps the {needed}, which the {other} is waiting for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the {card} can never move, and the {low} is trapped beneath it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the {card} and the {other} both have to move, but moving one strands the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the {card}, the {second} and the {third} have to move, but one will be stranded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solitaire</source>
        <comment>the kind of program, in the desktop&apos;s menu</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a solitaire with every card face up, and a coach who knows the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>solitaire;patience;cards;bakers;dozen;</source>
        <extracomment>Words that find the game in the desktop&apos;s search. End each with a semicolon.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen game</source>
        <extracomment>The type of a saved game&apos;s file, as a file manager names it.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solitaire with every card face up</source>
        <extracomment>The game in one line, in a software centre.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a deal number: use a whole number from 1 to {last}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no deal {number}: deals run from 1 to {last}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} is on its foundation, and comes back only by undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} is covered: only a free card can move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {target} is not a free card in another column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} cannot go on the {target}: it needs a card one rank higher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No card is higher than the {card}, so it cannot go on another card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} belongs on the foundation of its own suit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} must wait: its foundation needs the {target} next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty column takes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty column takes only a King.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such empty column for the {card}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{token}” is not a move such as 7H&gt;8S or AS&gt;F.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move {number}: {cause}</source>
        <extracomment>{cause} is a whole sentence.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move {number} ({move}) is illegal. {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line}: it is not clear whether each line is a column or a row. Begin each column&apos;s line with a colon, or put “--” above each of {count} columns that lie side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line}: the gaps under short columns are lost, so it is not clear which card is in which column. Copy the board again with its spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line}: “{token}” is not a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line}: other columns have a number and a line each, so this one must too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line}: column {column} appears twice; it is also on line {first}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cards were found: this is not a board or a game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line}: too many columns at {card}; {rules} has {count}. Is the rule set right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line}: {card} appears twice; it is also on line {first}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{card} is missing: it is in no column, nor on the foundations of line {line}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{card} is missing: it cannot be on its foundation while {lowest} is on line {line}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line}: “{token}” is not a foundation such as H-0 or S-A.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line}: {token} is in a free cell, and this game has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line}: {card} does not line up with the column above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This has too many lines to be a board or a game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a KPatience saved game, which cannot be opened here, and its deal number means another deal here. Type the columns as text instead, one a line, with the free card last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a Solvitaire JSON file, which cannot be opened here. Write each of its “tableau piles” on a line of its own instead, such as “: KS QS”.</source>
        <extracomment>“tableau piles” is a word of that file format: keep it in English.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is JSON, not a board or a game. If it is data that this game exported, import it instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line}: “{name}:” appears twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line}: moves must follow a “Moves:” line.</source>
        <extracomment>“Moves:” is a word of the file format: keep it in English.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game file has format version “{version}”; this program reads version {known}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good Measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portuguese Solitaire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spanish Patience</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is not a rule set; choose from {ids}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text names more than one deal. Copy only the result that you want.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text} is not a day in the calendar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is already running, but its window does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That frees the {card} for its foundation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That lets the {card} go up too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That uncovers the {card}, so that the {other} can move onto it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That digs toward the {card}, which soon goes up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That uncovers the {card}, so that it can move too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That empties a column for the {card}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other card needs the {card}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That uncovers the {card}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This way of winning does not need the {card} again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That empties its column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no daily deal for {day}: they run from {first} to {last}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only Baker&apos;s Dozen has a daily deal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deal for {day} is not out yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a date: write it as YYYY-MM-DD.</source>
        <extracomment>Use your own letters for year, month and day, but keep their order and the hyphens.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game&apos;s own file {name} is missing. Install the game again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This data was exported by a newer version. Update to import it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not data exported from this game, or it is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File exists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read {name}: it is not an ordinary file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read {name}: {cause}.</source>
        <extracomment>{name} is a file, and {cause} is such as &quot;Permission denied&quot;.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read {name}: nothing is writing to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is too large to open: over {size} MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ace of {suit}</source>
        <extracomment>Each rank&apos;s name is spoken by a screen reader, alone or in place of a sentence&apos;s {card}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 of {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3 of {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4 of {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>5 of {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>6 of {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>7 of {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>8 of {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>9 of {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>10 of {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jack of {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queen of {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>King of {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clubs</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamonds</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hearts</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spades</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clubs foundation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamonds foundation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hearts foundation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spades foundation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{pile}: empty</source>
        <extracomment>{pile} is &quot;Column 3&quot; or &quot;Clubs foundation&quot;.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{pile}: {card}, covering {cards}</source>
        <extracomment>&quot;Column 3: 5 of Clubs, covering Ace of Hearts, 9 of Spades&quot;. The names are not declined.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A calendar&apos;s heading, as a Qt date format: MMMM is the month&apos;s name, M its number, and other words stand in single quotes. For instance MMMM &apos;de&apos; yyyy, or yyyy年M月.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A percentage. Put a no-break space before the sign if your language does.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <extracomment>This and the following stand in a line such as &quot;Hard · 2 hints · 5 undos&quot;.</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>par {par}</source>
        <extracomment>As in golf: the number of moves in a short win of the deal.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no help</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s)</source>
        <extracomment>A use of &quot;Can I still win?&quot;.</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rewind(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n review(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{card} to its foundation</source>
        <extracomment>This and the next two name a move, alone or in a list. A card shows as 8♥.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{card} to an empty column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{card} onto {target}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{phrase}.</source>
        <extracomment>A move (&quot;8♥ onto 9♣&quot;) or a game&apos;s name as a sentence of its own. Only the stop can change.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Daily deal #{number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal #{number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opened board</source>
        <comment>a game from a file</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice: {deal}</source>
        <extracomment>{deal} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a deal is.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{first}, {second}</source>
        <extracomment>How the items of a list are separated. It is used again for each further item.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>Such as &quot;Best time: 3:07&quot;. Only the punctuation can change.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game will count as a loss, and end your streak of {count}.</source>
        <extracomment>{count} is a number of wins in a row.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game will count as a loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>the verdict on the game in progress</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>the verdict on the game in progress: it cannot be won</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not sure</source>
        <comment>the verdict on the game in progress</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next daily deal is in {hours} h {minutes} min.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classic deck is in use instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That deck cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for the last winnable position…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is lost. A move that is left: {move}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unproved, by rule of thumb: {move}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is lost. This only goes in circles: {move}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is lost: no move is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{key} plays it.</source>
        <extracomment>{key} is a key of the keyboard; &quot;it&quot; is the hinted move.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes: this game can still be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No: this game can no longer be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not sure: the solver found no win, and no proof of a loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This deal could not be won from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not sure: no earlier position was proved winnable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No need to rewind: this game can still be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Went back %n move(s). From here the game can be won.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your data is from a newer version of the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can play, but nothing will be saved, so that {path} stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of your data could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can play, but nothing will be saved until {path} can be read at start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your saved game was damaged, so here is a new deal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your saved game was damaged, and has been restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your settings were damaged. Those that could be read are in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your statistics were damaged, and have been rebuilt from your history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your history was damaged. Every game that could be read has been kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your history of past games is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your statistics are safe, and a new history starts at {path}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your history was damaged or missing, and has been restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your best results were damaged, and have been rebuilt from your history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your puzzle progress was damaged. All that could be read has been kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause}: {path}

You can play on. Saving resumes as soon as it can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your game cannot be saved just now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a new game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a new game of {rules}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are playing that deal now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play today&apos;s deal?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play that day&apos;s deal?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play deal #{number}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practise this deal?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open this game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <comment>to play a game</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaving this game does not count as a loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game will wait for you, with its clock stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another game is waiting: {name}.</source>
        <extracomment>{name} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will count as a loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That ends your streak of {count}.</source>
        <extracomment>{count} is a number of wins in a row.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can play on; your game is saved after every move.

{error}

The details are in {path}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to auto-finish: no free card is next on its foundation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto-finish keeps the {card}: the {lower} may need it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position is copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games and boards (*.bdgame *.board *.txt);;All files (*)</source>
        <extracomment>A file filter: keep the patterns in brackets, and the two semicolons.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a board or game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games (*.bdgame)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause}

Your game is unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cannot be played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export all my data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported data (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the history as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported data (*.json);;All files (*)</source>
        <extracomment>A file filter: keep the patterns in brackets, and the two semicolons.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on with the imported game in progress?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported. Games new to your history: {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game can no longer be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter plays it.</source>
        <extracomment>The Enter key makes the move that is shown.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tip: {tip}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at a marked card, or press ↓, to see what holds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What if…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <comment>a button: the next choice</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choice {number} of {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played first: {moves}.</source>
        <extracomment>{moves} lists the moves that lead to the position on show.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your next move lost the game: {move}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a better move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver found no better move in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move {number} lost the game: {move}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From here the game cannot be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also losing: {moves}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every other move was safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safe: {moves}.</source>
        <extracomment>{moves} lists moves after which the game can still be won.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not sure: {moves}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <comment>a noun: the step that went back to the first move</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undone: {moves}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picked up the {card}. It can go to: {piles}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picked up the {card}. It has nowhere to go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losing: {moves}.</source>
        <extracomment>{moves} lists moves that would lose the game.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put back.</source>
        <extracomment>The card that was picked up is back where it was.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused. The clock is stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press {key} to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or tap to go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All cards are up</source>
        <extracomment>A headline: every card is on its foundation.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game was won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is over, and no longer counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All cards are up, but this game counted as a loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead end: no move is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead end: the only moves go in circles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every card can now go to its foundation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag an uncovered card onto any card one rank higher. Build each suit up from its Ace on the foundations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice: it does not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The daily deal for {day}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your best on this deal: {best}.</source>
        <extracomment>{best} is such as &quot;71 moves · 3:07&quot;.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You beat par!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You matched par!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your fewest moves on this deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your best time</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %n day(s)</source>
        <extracomment>Days in a row on which the daily deal was won.</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won in {time}, with %n move(s).</source>
        <extracomment>{time} is such as 3:07.</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Today&apos;s deal is ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move {number} of {count}: {move}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can be won from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be won from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not sure whether it can be won from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From here you once went wrong, and then went back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move of this game was a losing one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistake {number} of {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You took this move back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish this game or today&apos;s deal first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won: {score}</source>
        <extracomment>{score} is such as &quot;3:07 · 71 moves&quot;. The player sends this line to a friend.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a repeat</source>
        <extracomment>Said of a game whose deal had been won or watched before.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your result is copied. A friend can paste it to play this deal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repairing your history…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <comment>a button: see the solution played</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the solution?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver knows no win for this deal. The game goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your game could last be won here, so the solution starts here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {qt} and PySide6 under the GNU LGPL, version 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The translations were made by an AI model, and await review by native speakers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses no network: your games stay on this device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won on the day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a day&apos;s deal, played but not won</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unplayed</source>
        <comment>a day&apos;s deal</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily calendar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won this month: {won} of {days}   ·   Daily streak: {streak}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rate} after game {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning times, in minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No wins yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>from {minutes} min: %n win(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any</source>
        <comment>difficulty</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag</source>
        <comment>a gesture</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a top card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click, then click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick up a card, see where it can go, and put it down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bank a card, or move it to the most sensible column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the right button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift a covered card into full view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the cursor over the piles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick up a card or put it down, or play the hint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump to the next place that the held card can go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bank the card, or move it to the most sensible column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo and redo, as far as you like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto-finish: bank every card that no other can need.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint: the next move of a winning line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask whether the game can still be won. If not, you can rewind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the card back, or leave a review or full screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game, pause, and full screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>a tab: advice on how to win</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls</source>
        <comment>a tab: the mouse and the keys</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart now</source>
        <extracomment>A button that closes the program and opens it again, in the language just chosen.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes at the next start. Your game is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free Aces and Twos first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be banked until they are out, so dig for them before anything else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover the card you will need last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given two places, choose the suit whose foundation is furthest behind, with nothing low beneath it. Here the 9♣ hides only a King.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a card that another still needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A banked card does not come back. Even if the 6♠ could go up, the 5♦ needs it first, to get off the Two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check before you dig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every card in the way needs its own landing spot. To reach this Ace you need a Ten and then a Five. If one is missing, wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One pack is dealt face up into {columns} columns of {cards}. Nothing is hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack&apos;s first {count} Aces are banked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Kings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kings stay where they are dealt, and never move onto another card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A King has no card to move onto, so the deal slides it beneath its column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty column takes nothing, so a column&apos;s last card is worth keeping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty column takes a King, and no other card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty column takes any card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What moves where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move one top card at a time, onto any top card exactly one rank higher, whatever its suit. Ranks do not wrap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bank all 52 cards. Each foundation climbs in one suit, from Ace to King.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>a noun: a column&apos;s heading</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <comment>how long a game took</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>how many a game took</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a button or menu item: go through a game&apos;s moves</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a button: play the same deal again</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves of that game are damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <comment>a game&apos;s result</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>a game&apos;s result</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a tab of Preferences: how the game plays</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal only games that can be won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One click or tap moves a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto-finish after each move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always show whether I can still win (counts as help)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pointing at a card lights up the cards it may land on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark each foundation&apos;s next card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show moves and par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play quiet sounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look</source>
        <comment>a tab of Preferences: how the game looks</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <comment>a setting: the design of the cards</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Felt</source>
        <comment>a setting: the colour of the table</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout</source>
        <comment>a setting: how the columns are arranged</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a setting: light or dark</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>a design of cards</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wine</source>
        <comment>a colour</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slate</source>
        <comment>a colour</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walnut</source>
        <comment>a colour</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whichever gives larger cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <comment>no animation</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>speed of animation</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed of animation</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>speed of animation</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a window&apos;s colours</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <comment>a window&apos;s colours</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay a deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal number or date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a deal number of {rules}, or a date such as {day} for that day&apos;s daily deal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are playing {rules}. Each rule set has its own statistics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game of {rules}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actions and their keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>of the keyboard</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{key} is already a key for “{action}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use it for “{action}” instead?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All your changes to the keys will be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <comment>a button: go back to the default keys</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the default keys?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the key for “{action}”, or Esc to cancel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played</source>
        <comment>how many games</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <comment>how many games</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>wins in a row</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>a button: set the statistics to zero</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won without help: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The statistics could not be reset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resetting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the statistics of {rules}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be undone. Your past games and the daily calendar are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{pile}. Stuck: {cards}</source>
        <extracomment>{pile} names a column and its cards; {cards} lists those that can never move again.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{card}, stuck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{pile}, uncovered</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{pile}, under %n card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The picture {file} is not a deck of cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck {file} has no {card}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck {file} uses effects that cannot be drawn here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck {file} cannot be read: it is not an ordinary file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck {file} is no longer there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck {file} cannot be read: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck {file} is damaged, or is not an SVG picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} has nowhere to go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>a button: take back a move</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>a button: make an undone move again</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>a button: show a good move</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <comment>a button: go back to this deal&apos;s first move</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>a menu item: stop the clock</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try for par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why is it lost?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind</source>
        <comment>a button: go back to where the game could be won</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the card to its best place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next place for the held card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cursor left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy my result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a menu</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <comment>a menu</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a menu</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help</source>
        <comment>a menu</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom</source>
        <comment>a menu item on macOS: enlarge the window</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <comment>a button: hide this message</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>speed of playback</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed of playback</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>speed of playback</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a button: leave the review</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>a button: stop a recording</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <comment>to run a recording</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can I win?</source>
        <extracomment>A button of the bar, so keep it short.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par is the length of a short win of this deal. You may beat it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <comment>the number of a move in a game</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} to its foundation (%n move(s)).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} to an empty column (%n move(s)).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} onto the {parent} (%n move(s)).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
</TS>
