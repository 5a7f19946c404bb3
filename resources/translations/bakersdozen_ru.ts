<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>The 9 uncovers a 2, and keeps off the 3.</source>
        <extracomment>This and the following texts describe a picture. Numbers are ranks of cards.</extracomment>
        <translation>Девятка освобождает двойку и не ложится над тройкой.</translation>
    </message>
    <message>
        <source>The other 7 needs that 8 to get off the 3.</source>
        <translation>Эта восьмёрка нужна другой семёрке, чтобы уйти с тройки.</translation>
    </message>
    <message>
        <source>Move this 6, and you have one column fewer to play on.</source>
        <translation>Уберёте эту шестёрку&#xa0;— и одним столбцом станет меньше.</translation>
    </message>
    <message>
        <source>The 4 has to go up first, so the 8 would have to move again.</source>
        <translation>Четвёрка уйдёт в дом раньше, и восьмёрку придётся снова перекладывать.</translation>
    </message>
    <message>
        <source>One move, and the Ace can go up.</source>
        <translation>Один ход&#xa0;— и туз может уйти в дом.</translation>
    </message>
    <message>
        <source>Free Aces and Twos first.</source>
        <translation>Сначала освобождайте тузы и двойки.</translation>
    </message>
    <message>
        <source>A suit cannot get started without them.</source>
        <translation>Без них масть не начать.</translation>
    </message>
    <message>
        <source>Cover the card you will need last.</source>
        <translation>Накрывайте то, что понадобится позже.</translation>
    </message>
    <message>
        <source>The 8 has two places to go. You will need the 2 long before the King.</source>
        <translation>У восьмёрки два места на выбор. Двойка понадобится гораздо раньше короля.</translation>
    </message>
    <message>
        <source>Keep a card that another still needs.</source>
        <translation>Берегите карту, которая ещё нужна другой.</translation>
    </message>
    <message>
        <source>A card that goes up never comes back. The 5 needs this 6 to get off the 2.</source>
        <translation>Из дома карта не возвращается. Эта шестёрка нужна пятёрке, чтобы уйти с двойки.</translation>
    </message>
    <message>
        <source>Check before you dig.</source>
        <translation>Сначала посмотрите, потом копайте.</translation>
    </message>
    <message>
        <source>Each card in the way needs a place. To reach this Ace, you need a 10 and a 5.</source>
        <translation>Каждой карте на пути нужно место. Чтобы добраться до этого туза, нужны десятка и пятёрка.</translation>
    </message>
    <message numerus="yes">
        <source>About %n more win(s) in 100 deals</source>
        <extracomment>What a habit is worth.</extracomment>
        <translation>
            <numerusform>Примерно +%n победа на 100 раскладов</numerusform>
            <numerusform>Примерно +%n победы на 100 раскладов</numerusform>
            <numerusform>Примерно +%n побед на 100 раскладов</numerusform>
        </translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen</source>
        <translation>Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <comment>the kind of program, in the desktop&apos;s menu</comment>
        <translation>Пасьянс</translation>
    </message>
    <message>
        <source>Play a solitaire with every card face up, and a coach who knows the way</source>
        <translation>Пасьянс, где все карты открыты, а тренер знает путь к победе</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;bakers;dozen;</source>
        <extracomment>Words that find the game in the desktop&apos;s search. End each with a semicolon.</extracomment>
        <translation>пасьянс;солитер;карты;чёртова;чертова;дюжина;solitaire;bakers;dozen;</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Расклад дня</translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen game</source>
        <extracomment>The type of a saved game&apos;s file, as a file manager names it.</extracomment>
        <translation>Партия Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>Solitaire with every card face up</source>
        <extracomment>The game in one line, in a software centre.</extracomment>
        <translation>Пасьянс, где все карты открыты</translation>
    </message>
    <message>
        <source>“{text}” is not a deal number: use a whole number from 1 to {last}.</source>
        <translation>«{text}»&#xa0;— не номер расклада: нужно целое число от 1 до {last}.</translation>
    </message>
    <message>
        <source>There is no deal {number}: deals run from 1 to {last}.</source>
        <translation>Расклада №&#xa0;{number} нет: номера идут от 1 до {last}.</translation>
    </message>
    <message>
        <source>The {card} is on its foundation, and comes back only by undo.</source>
        <translation>{card} уже в доме: вернуть карту можно, только отменив ход.</translation>
    </message>
    <message>
        <source>The {card} is covered: only a free card can move.</source>
        <translation>Карта {card} накрыта: ходить можно только свободной картой.</translation>
    </message>
    <message>
        <source>The {target} is not a free card in another column.</source>
        <translation>{target}&#xa0;— не свободная карта другого столбца.</translation>
    </message>
    <message>
        <source>The {card} cannot go on the {target}: it needs a card one rank higher.</source>
        <translation>{card} не ложится на карту {target}: нужна карта на ранг старше.</translation>
    </message>
    <message>
        <source>No card is higher than the {card}, so it cannot go on another card.</source>
        <translation>{card} старше всех, поэтому на другую карту не ложится.</translation>
    </message>
    <message>
        <source>The {card} belongs on the foundation of its own suit.</source>
        <translation>{card} идёт только в дом своей масти.</translation>
    </message>
    <message>
        <source>The {card} must wait: its foundation needs the {target} next.</source>
        <translation>{card} пока подождёт: сначала в дом идёт {target}.</translation>
    </message>
    <message>
        <source>An empty column takes nothing.</source>
        <translation>В пустой столбец ничего класть нельзя.</translation>
    </message>
    <message>
        <source>An empty column takes only a King.</source>
        <translation>В пустой столбец можно положить только короля.</translation>
    </message>
    <message>
        <source>There is no such empty column for the {card}.</source>
        <translation>Такого пустого столбца для карты {card} нет.</translation>
    </message>
    <message>
        <source>“{token}” is not a move such as 7H&gt;8S or AS&gt;F.</source>
        <translation>«{token}»&#xa0;— не ход. Ходы записываются так: 7H&gt;8S или AS&gt;F.</translation>
    </message>
    <message>
        <source>Move {number}: {cause}</source>
        <extracomment>{cause} is a whole sentence.</extracomment>
        <translation>Ход {number}. {cause}</translation>
    </message>
    <message>
        <source>Move {number} ({move}) is illegal. {cause}</source>
        <translation>Ход {number} ({move}) невозможен. {cause}</translation>
    </message>
    <message>
        <source>Line {line}: it is not clear where each column ends. Give each column a line of its own, or put “/” between columns.</source>
        <translation>Строка {line}: неясно, где кончается каждый столбец. Запишите каждый столбец отдельной строкой или разделите столбцы знаком «/».</translation>
    </message>
    <message>
        <source>Line {line}: it is not clear whether each line is a column or a row. Begin each column&apos;s line with a colon, or put “--” above each of {count} columns that lie side by side.</source>
        <translation>Строка {line}: неясно, что записано в строках&#xa0;— столбцы или ряды. Начните строку каждого столбца с двоеточия либо, если столбцы стоят рядом, поставьте «--» над каждым из {count}.</translation>
    </message>
    <message>
        <source>Line {line}: the gaps under short columns are lost, so it is not clear which card is in which column. Copy the board again with its spaces.</source>
        <translation>Строка {line}: пропуски под короткими столбцами потеряны, и неясно, какая карта в каком столбце. Скопируйте позицию ещё раз вместе с пробелами.</translation>
    </message>
    <message>
        <source>Line {line}: “{token}” is not a card.</source>
        <translation>Строка {line}: «{token}»&#xa0;— не карта.</translation>
    </message>
    <message>
        <source>Line {line}: other columns have a number and a line each, so this one must too.</source>
        <translation>Строка {line}: у других столбцов есть номер и отдельная строка&#xa0;— они нужны и этому.</translation>
    </message>
    <message>
        <source>Line {line}: column {column} appears twice; it is also on line {first}.</source>
        <translation>Строка {line}: столбец {column} повторяется; он уже есть в строке {first}.</translation>
    </message>
    <message>
        <source>No cards were found: this is not a board or a game.</source>
        <translation>Карты не найдены: это не позиция и не партия.</translation>
    </message>
    <message>
        <source>Line {line}: too many columns at {card}; {rules} has {count}. Is the rule set right?</source>
        <translation>Строка {line}: с карты {card} начинается лишний столбец; в варианте «{rules}» их {count}. Верно ли выбран вариант?</translation>
    </message>
    <message>
        <source>Line {line}: {card} appears twice; it is also on line {first}.</source>
        <translation>Строка {line}: карта {card} повторяется; она уже есть в строке {first}.</translation>
    </message>
    <message>
        <source>{card} is missing: it is in no column, nor on the foundations of line {line}.</source>
        <translation>Не хватает карты {card}: её нет ни в столбцах, ни в домах из строки {line}.</translation>
    </message>
    <message>
        <source>{card} is missing: it cannot be on its foundation while {lowest} is on line {line}.</source>
        <translation>Не хватает карты {card}: она не может быть в доме, пока {lowest} находится в строке {line}.</translation>
    </message>
    <message>
        <source>Line {line}: “{token}” is not a foundation such as H-0 or S-A.</source>
        <translation>Строка {line}: «{token}»&#xa0;— не дом. Дома записываются так: H-0 или S-A.</translation>
    </message>
    <message>
        <source>Line {line}: {token} is in a free cell, and this game has none.</source>
        <translation>Строка {line}: {token} лежит в свободной ячейке, а в этом пасьянсе их нет.</translation>
    </message>
    <message>
        <source>Line {line}: {card} does not line up with the column above it.</source>
        <translation>Строка {line}: {card} стоит не под своим столбцом.</translation>
    </message>
    <message>
        <source>This has too many lines to be a board or a game.</source>
        <translation>Слишком много строк для позиции или партии.</translation>
    </message>
    <message>
        <source>This is a KPatience saved game, which cannot be opened here, and its deal number means another deal here. Type the columns as text instead, one a line, with the free card last.</source>
        <translation>Это сохранение KPatience: открыть его здесь нельзя, а под тем же номером здесь другой расклад. Наберите столбцы текстом, по одному в строке, чтобы свободная карта шла последней.</translation>
    </message>
    <message>
        <source>This is a Solvitaire JSON file, which cannot be opened here. Write each of its “tableau piles” on a line of its own instead, such as “: KS QS”.</source>
        <extracomment>“tableau piles” is a word of that file format: keep it in English.</extracomment>
        <translation>Это JSON-файл Solvitaire: открыть его здесь нельзя. Запишите каждую стопку из «tableau piles» отдельной строкой, например «: KS QS».</translation>
    </message>
    <message>
        <source>This is JSON, not a board or a game. If it is data that this game exported, import it instead.</source>
        <translation>Это JSON, а не позиция или партия. Если это данные, экспортированные из этой игры, импортируйте их.</translation>
    </message>
    <message>
        <source>Line {line}: “{name}:” appears twice.</source>
        <translation>Строка {line}: «{name}:» встречается дважды.</translation>
    </message>
    <message>
        <source>Line {line}: moves must follow a “Moves:” line.</source>
        <extracomment>“Moves:” is a word of the file format: keep it in English.</extracomment>
        <translation>Строка {line}: ходы должны идти после строки «Moves:».</translation>
    </message>
    <message>
        <source>This game file has format version “{version}”; this program reads version {known}.</source>
        <translation>Версия формата этого файла&#xa0;— «{version}», а программа читает версию {known}.</translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen</source>
        <comment>the rule set, not the program</comment>
        <translation>Чёртова дюжина</translation>
    </message>
    <message>
        <source>Good Measure</source>
        <translation>Полная мера</translation>
    </message>
    <message>
        <source>Portuguese Solitaire</source>
        <translation>Португальский</translation>
    </message>
    <message>
        <source>Spanish Patience</source>
        <translation>Испанский</translation>
    </message>
    <message>
        <source>“{name}” is not a rule set; choose from {ids}.</source>
        <translation>Варианта «{name}» нет. Выберите один из этих: {ids}.</translation>
    </message>
    <message>
        <source>This text names more than one deal. Copy only the result that you want.</source>
        <translation>В тексте указано несколько раскладов. Скопируйте только нужный результат.</translation>
    </message>
    <message>
        <source>{text} is not a day in the calendar.</source>
        <translation>Даты {text} нет в календаре.</translation>
    </message>
    <message>
        <source>Getting your past games ready…</source>
        <translation>Готовим ваши прошлые партии…</translation>
    </message>
    <message>
        <source>The game is already running, but its window does not answer.</source>
        <translation>Игра уже запущена, но её окно не отвечает.</translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <translation>Это победный ход.</translation>
    </message>
    <message>
        <source>No card needs the {card}.</source>
        <translation>Карта {card} больше не нужна.</translation>
    </message>
    <message>
        <source>You can win without building on the {card}.</source>
        <translation>Можно выиграть, ничего не кладя на карту {card}.</translation>
    </message>
    <message>
        <source>The {card} lies over the {goal}.</source>
        <translation>Карта {card} лежит над картой {goal}.</translation>
    </message>
    <message>
        <source>The {goal} has to wait for the {card}.</source>
        <translation>Карта {goal} ждёт карту {card}.</translation>
    </message>
    <message>
        <source>That frees the {card} for the {other}.</source>
        <translation>Это откроет карту {card} для карты {other}.</translation>
    </message>
    <message>
        <source>That digs toward the {card}, a place for the {other}.</source>
        <translation>Так ближе к карте {card} — месту для карты {other}.</translation>
    </message>
    <message>
        <source>That frees the {card} to go up.</source>
        <translation>Это откроет карте {card} путь в дом.</translation>
    </message>
    <message>
        <source>That digs toward the {card}, which is to go up.</source>
        <translation>Так ближе к карте {card}, которой пора в дом.</translation>
    </message>
    <message>
        <source>That makes room for the {card}.</source>
        <translation>Это освободит место для карты {card}.</translation>
    </message>
    <message>
        <source>The {card} moves before the {other} covers it.</source>
        <translation>Карта {card} уходит, пока её не накрыла карта {other}.</translation>
    </message>
    <message>
        <source>It uses the last free {rank}, but the {card} can have the {parent} later.</source>
        <extracomment>{rank} is such as &quot;8&quot; or &quot;Queen&quot;.</extracomment>
        <translation>Свободных карт ранга {rank} не останется, но {card} позже ляжет на карту {parent}.</translation>
    </message>
    <message>
        <source>It uses the last free {rank}, but the {card} can do without.</source>
        <translation>Свободных карт ранга {rank} не останется, но {card} обойдётся без них.</translation>
    </message>
    <message>
        <source>That empties its column.</source>
        <translation>Так столбец опустеет.</translation>
    </message>
    <message>
        <source>There is no daily deal for {day}: they run from {first} to {last}.</source>
        <translation>Расклады дня есть только с {first} по {last}, а на {day} расклада нет.</translation>
    </message>
    <message>
        <source>Only Baker&apos;s Dozen has a daily deal.</source>
        <translation>Расклад дня есть только в варианте «Чёртова дюжина».</translation>
    </message>
    <message>
        <source>The deal for {day} is not out yet.</source>
        <translation>Расклад на {day} ещё не вышел.</translation>
    </message>
    <message>
        <source>“{text}” is not a date: write it as YYYY-MM-DD.</source>
        <extracomment>Use your own letters for year, month and day, but keep their order and the hyphens.</extracomment>
        <translation>«{text}»&#xa0;— не дата: запишите её как ГГГГ-ММ-ДД.</translation>
    </message>
    <message>
        <source>The next daily deal comes at {time}.</source>
        <extracomment>{time} is a time of day where the player is, such as &quot;17:00&quot; or &quot;5:00 PM&quot;.</extracomment>
        <translation>Следующий расклад дня появится в {time}.</translation>
    </message>
    <message>
        <source>The game&apos;s own file {name} is missing. Install the game again.</source>
        <translation>Не найден файл игры {name}. Установите игру заново.</translation>
    </message>
    <message>
        <source>This data was exported by a newer version. Update to import it.</source>
        <translation>Эти данные экспортированы из более новой версии. Чтобы импортировать их, обновите игру.</translation>
    </message>
    <message>
        <source>This data is damaged at {value}.</source>
        <extracomment>{value} is a name and its value as the file has them, such as &quot;won&quot;: 7.</extracomment>
        <translation>Данные повреждены в этом месте: {value}.</translation>
    </message>
    <message>
        <source>This is not data exported from this game, or it is damaged.</source>
        <translation>Эти данные повреждены или экспортированы не из этой игры.</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Нет такого файла или папки</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Отказано в доступе</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Операция не разрешена</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Это папка</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Это не папка</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>Файл уже существует</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Слишком длинное имя файла</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>На устройстве нет места</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>Превышена дисковая квота</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Файл слишком велик</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Файловая система доступна только для чтения</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Ошибка ввода-вывода</translation>
    </message>
    <message>
        <source>Not an ordinary file</source>
        <translation>Это не обычный файл</translation>
    </message>
    <message>
        <source>Cannot read {name}: it is not an ordinary file.</source>
        <translation>Не удалось прочитать {name}: это не обычный файл.</translation>
    </message>
    <message>
        <source>Cannot read {name}: {cause}.</source>
        <extracomment>{name} is a file, and {cause} is such as &quot;Permission denied&quot;.</extracomment>
        <translation>Не удалось прочитать {name}. {cause}.</translation>
    </message>
    <message>
        <source>Cannot read {name}: nothing is writing to it.</source>
        <translation>Не удалось прочитать {name}: туда не поступают данные.</translation>
    </message>
    <message>
        <source>This is too large to open: over {size} MB.</source>
        <translation>Слишком большой объём: открыть можно не больше {size} МБ.</translation>
    </message>
    <message>
        <source>Ace of {suit}</source>
        <extracomment>Each rank&apos;s name is spoken by a screen reader, alone or in place of a sentence&apos;s {card}.</extracomment>
        <translation>туз {suit}</translation>
    </message>
    <message>
        <source>2 of {suit}</source>
        <translation>двойка {suit}</translation>
    </message>
    <message>
        <source>3 of {suit}</source>
        <translation>тройка {suit}</translation>
    </message>
    <message>
        <source>4 of {suit}</source>
        <translation>четвёрка {suit}</translation>
    </message>
    <message>
        <source>5 of {suit}</source>
        <translation>пятёрка {suit}</translation>
    </message>
    <message>
        <source>6 of {suit}</source>
        <translation>шестёрка {suit}</translation>
    </message>
    <message>
        <source>7 of {suit}</source>
        <translation>семёрка {suit}</translation>
    </message>
    <message>
        <source>8 of {suit}</source>
        <translation>восьмёрка {suit}</translation>
    </message>
    <message>
        <source>9 of {suit}</source>
        <translation>девятка {suit}</translation>
    </message>
    <message>
        <source>10 of {suit}</source>
        <translation>десятка {suit}</translation>
    </message>
    <message>
        <source>Jack of {suit}</source>
        <translation>валет {suit}</translation>
    </message>
    <message>
        <source>Queen of {suit}</source>
        <translation>дама {suit}</translation>
    </message>
    <message>
        <source>King of {suit}</source>
        <translation>король {suit}</translation>
    </message>
    <message>
        <source>Clubs</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>треф</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>бубен</translation>
    </message>
    <message>
        <source>Hearts</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>червей</translation>
    </message>
    <message>
        <source>Spades</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>пик</translation>
    </message>
    <message>
        <source>Clubs foundation</source>
        <translation>Дом треф</translation>
    </message>
    <message>
        <source>Diamonds foundation</source>
        <translation>Дом бубен</translation>
    </message>
    <message>
        <source>Hearts foundation</source>
        <translation>Дом червей</translation>
    </message>
    <message>
        <source>Spades foundation</source>
        <translation>Дом пик</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Столбец {number}</translation>
    </message>
    <message>
        <source>{pile}: empty</source>
        <extracomment>{pile} is &quot;Column 3&quot; or &quot;Clubs foundation&quot;.</extracomment>
        <translation>{pile}: пусто</translation>
    </message>
    <message>
        <source>{pile}: {card}, covering {cards}</source>
        <extracomment>&quot;Column 3: 5 of Clubs, covering Ace of Hearts, 9 of Spades&quot;. The names are not declined.</extracomment>
        <translation>{pile}: {card}, под этой картой&#xa0;— {cards}</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A calendar&apos;s heading, as a Qt date format: MMMM is the month&apos;s name, M its number, and other words stand in single quotes. For instance MMMM &apos;de&apos; yyyy, or yyyy年M月.</extracomment>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A percentage. Put a no-break space before the sign if your language does.</extracomment>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n звезда</numerusform>
            <numerusform>%n звезды</numerusform>
            <numerusform>%n звёзд</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <extracomment>This and the following stand in a line such as &quot;Hard · 2 hints · 5 undos&quot;.</extracomment>
        <translation>
            <numerusform>%n отмена</numerusform>
            <numerusform>%n отмены</numerusform>
            <numerusform>%n отмен</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n restart(s)</source>
        <translation>
            <numerusform>%n перезапуск</numerusform>
            <numerusform>%n перезапуска</numerusform>
            <numerusform>%n перезапусков</numerusform>
        </translation>
    </message>
    <message>
        <source>par {par}</source>
        <extracomment>As in golf: the number of moves in a short win of the deal.</extracomment>
        <translation>эталон {par}</translation>
    </message>
    <message>
        <source>no help</source>
        <translation>без помощи</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n подсказка</numerusform>
            <numerusform>%n подсказки</numerusform>
            <numerusform>%n подсказок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s)</source>
        <extracomment>A use of &quot;Can I win?&quot;.</extracomment>
        <translation>
            <numerusform>%n проверка</numerusform>
            <numerusform>%n проверки</numerusform>
            <numerusform>%n проверок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rewind(s)</source>
        <translation>
            <numerusform>%n возврат</numerusform>
            <numerusform>%n возврата</numerusform>
            <numerusform>%n возвратов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n review(s)</source>
        <translation>
            <numerusform>%n разбор</numerusform>
            <numerusform>%n разбора</numerusform>
            <numerusform>%n разборов</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>с помощью</translation>
    </message>
    <message>
        <source>{card} to its foundation</source>
        <extracomment>This and the next two name a move, alone or in a list. A card shows as 8♥.</extracomment>
        <translation>{card} в дом</translation>
    </message>
    <message>
        <source>{card} to an empty column</source>
        <translation>{card} в пустой столбец</translation>
    </message>
    <message>
        <source>{card} onto {target}</source>
        <translation>{card} на карту {target}</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Почему?</translation>
    </message>
    <message>
        <source>This game can&apos;t be won any more.</source>
        <translation>Эту партию уже не выиграть.</translation>
    </message>
    <message>
        <source>Show the plan</source>
        <extracomment>A button: show the next few moves, and what they are for.</extracomment>
        <translation>Показать план</translation>
    </message>
    <message>
        <source>{phrase}.</source>
        <extracomment>A move (&quot;8♥ onto 9♣&quot;) or a game&apos;s name as a sentence of its own. Only the stop can change.</extracomment>
        <translation>{phrase}.</translation>
    </message>
    <message>
        <source>Toward the {card}.</source>
        <extracomment>The headline of a hint. {card} is the card that it means to get to its foundation.</extracomment>
        <translation>Путь к карте {card}.</translation>
    </message>
    <message>
        <source>Toward the {card}, {number} of {count}.</source>
        <extracomment>As &quot;Toward the {card}.&quot;, for one of several steps.</extracomment>
        <translation>Путь к карте {card}, {number} из {count}.</translation>
    </message>
    <message>
        <source>{move}. {reason}</source>
        <extracomment>{move} is such as &quot;8♥ onto 9♣&quot;, and {reason} is a whole sentence.</extracomment>
        <translation>{move}. {reason}</translation>
    </message>
    <message>
        <source>It is too hard to tell whether you can win from here.</source>
        <translation>Трудно сказать, можно ли отсюда выиграть.</translation>
    </message>
    <message>
        <source>Back to a sure win</source>
        <extracomment>A button: undo to the last position that is known to be winnable.</extracomment>
        <translation>Назад к верной победе</translation>
    </message>
    <message>
        <source>Next step</source>
        <extracomment>A button: show the plan&apos;s next step, or after the last its first, without playing it.</extracomment>
        <translation>Следующий шаг</translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>Показать снова</translation>
    </message>
    <message>
        <source>No sure move was found.</source>
        <translation>Верный ход не найден.</translation>
    </message>
    <message>
        <source>There was never a way to win this board.</source>
        <extracomment>A board is a position that was opened from a file, or pasted.</extracomment>
        <translation>Эту позицию изначально нельзя было выиграть.</translation>
    </message>
    <message>
        <source>There was never a way to win this deal.</source>
        <translation>Этот расклад изначально не сходился.</translation>
    </message>
    <message>
        <source>Yes, you can still win.</source>
        <translation>Да, выиграть ещё можно.</translation>
    </message>
    <message>
        <source>No card can go up just now.</source>
        <translation>Пока в дом отправить нечего.</translation>
    </message>
    <message>
        <source>The {card} stays for now: the {lower} may need it.</source>
        <translation>{card} пока остаётся: может пригодиться карте {lower}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n ход</numerusform>
            <numerusform>%n хода</numerusform>
            <numerusform>%n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily deal #{number}</source>
        <translation>Расклад дня №&#xa0;{number}</translation>
    </message>
    <message>
        <source>Deal #{number}</source>
        <translation>Расклад №&#xa0;{number}</translation>
    </message>
    <message>
        <source>Opened board</source>
        <comment>a game from a file</comment>
        <translation>Своя позиция</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>Practice: {deal}</source>
        <extracomment>{deal} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>Практика: {deal}</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a deal is.</extracomment>
        <translation>Лёгкий</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средний</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Трудный</translation>
    </message>
    <message>
        <source>{first}, {second}</source>
        <extracomment>How the items of a list are separated. It is used again for each further item.</extracomment>
        <translation>{first}, {second}</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <extracomment>The last item of a list, after the others.</extracomment>
        <translation>{first} и {second}</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>Ещё раунд</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Практика</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <translation>Из вашей партии</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>Such as &quot;Best time: 3:07&quot;. Only the punctuation can change.</extracomment>
        <translation>{name}: {value}</translation>
    </message>
    <message>
        <source>Or try a puzzle, a small endgame to win.</source>
        <translation>Или решите задачу — короткое окончание партии.</translation>
    </message>
    <message>
        <source>Your level is {level}, out of 100.</source>
        <translation>Ваш уровень&#xa0;— {level} из 100.</translation>
    </message>
    <message>
        <source>Your level rose to {level}, out of 100.</source>
        <translation>Ваш уровень вырос: {level} из 100.</translation>
    </message>
    <message>
        <source>The next drills will be a little easier.</source>
        <translation>Следующие упражнения будут чуть проще.</translation>
    </message>
    <message>
        <source>What you missed comes back in a day.</source>
        <translation>То, что не получилось, повторим через сутки.</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <extracomment>The score of a round of drills.</extracomment>
        <translation>Верно: {right} из {count}</translation>
    </message>
    <message>
        <source>Next time</source>
        <extracomment>It stands before a sentence of advice.</extracomment>
        <translation>На будущее</translation>
    </message>
    <message numerus="yes">
        <source>This game will count as a loss, and end your streak of %n win(s).</source>
        <translation>
            <numerusform>Партия засчитается как поражение и прервёт серию из %n победы.</numerusform>
            <numerusform>Партия засчитается как поражение и прервёт серию из %n побед.</numerusform>
            <numerusform>Партия засчитается как поражение и прервёт серию из %n побед.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game will count as a loss.</source>
        <translation>Партия засчитается как поражение.</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>the verdict on the game in progress</comment>
        <translation>Можно выиграть</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>the verdict on the game in progress: it cannot be won</comment>
        <translation>Не выиграть</translation>
    </message>
    <message>
        <source>Not sure</source>
        <comment>the verdict on the game in progress</comment>
        <translation>Неясно</translation>
    </message>
    <message>
        <source>That deck cannot be used.</source>
        <translation>Эту колоду использовать нельзя.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Думаю…</translation>
    </message>
    <message>
        <source>By move {number} the game was lost.</source>
        <translation>К ходу {number} партия уже была проиграна.</translation>
    </message>
    <message>
        <source>It is too hard to tell which move lost it.</source>
        <translation>Трудно сказать, какой ход её погубил.</translation>
    </message>
    <message>
        <source>Find a better move.</source>
        <translation>Найдите ход получше.</translation>
    </message>
    <message>
        <source>That is the same mistake.</source>
        <translation>Это та же ошибка.</translation>
    </message>
    <message>
        <source>That loses too.</source>
        <translation>Это тоже проигрыш.</translation>
    </message>
    <message>
        <source>That solves it!</source>
        <translation>Это решение!</translation>
    </message>
    <message>
        <source>Safe, but the trap is still there.</source>
        <translation>Безопасно, но ловушка осталась.</translation>
    </message>
    <message>
        <source>Keep going, or take it back.</source>
        <translation>Продолжайте или отмените ход.</translation>
    </message>
    <message>
        <source>Good start.</source>
        <translation>Хорошее начало.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>Продолжайте.</translation>
    </message>
    <message>
        <source>Proof</source>
        <comment>a button: list the facts that prove a loss</comment>
        <translation>Обоснование</translation>
    </message>
    <message numerus="yes">
        <source>The {card} cost %n extra move(s).</source>
        <translation>
            <numerusform>Карта {card} обошлась в %n лишний ход.</numerusform>
            <numerusform>Карта {card} обошлась в %n лишних хода.</numerusform>
            <numerusform>Карта {card} обошлась в %n лишних ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves between columns: {count}. To beat: {to_beat}.</source>
        <extracomment>Moves to the foundations are not counted.</extracomment>
        <translation>Ходов между столбцами: {count}. Нужно меньше, чем {to_beat}.</translation>
    </message>
    <message>
        <source>You beat it!</source>
        <translation>Вышло короче!</translation>
    </message>
    <message>
        <source>That is no shorter.</source>
        <translation>Так не короче.</translation>
    </message>
    <message numerus="yes">
        <source>Win from here in fewer than %n move(s) between columns.</source>
        <translation>
            <numerusform>Выиграйте отсюда менее чем за %n ход между столбцами.</numerusform>
            <numerusform>Выиграйте отсюда менее чем за %n хода между столбцами.</numerusform>
            <numerusform>Выиграйте отсюда менее чем за %n ходов между столбцами.</numerusform>
        </translation>
    </message>
    <message>
        <source>What you did.</source>
        <translation>Как вы сыграли.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Отменить ход</translation>
    </message>
    <message>
        <source>That loses.</source>
        <translation>Это проигрыш.</translation>
    </message>
    <message>
        <source>That is safe.</source>
        <translation>Это безопасно.</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>a button</comment>
        <extracomment>A button: take back all the moves that were tried in a review.</extracomment>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>a button: stop showing moves</comment>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>These cards can simply go up.</source>
        <translation>Эти карты можно просто отправить в дом.</translation>
    </message>
    <message>
        <source>Show a win</source>
        <translation>Как выиграть</translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}.</source>
        <translation>Повреждённый файл сохранён как {path}.</translation>
    </message>
    <message>
        <source>Your saved games were damaged or missing.</source>
        <translation>Сохранённые партии были повреждены или пропали.</translation>
    </message>
    <message>
        <source>Everything that could be read has been kept.</source>
        <translation>Всё, что удалось прочитать, сохранено.</translation>
    </message>
    <message>
        <source>Your games cannot be saved just now.</source>
        <translation>Сейчас не удаётся сохранить партии.</translation>
    </message>
    <message>
        <source>Your games cannot be backed up just now.</source>
        <translation>Сейчас не удаётся создать резервную копию партий.</translation>
    </message>
    <message>
        <source>You can play on. Saving resumes as soon as it can.</source>
        <translation>Можно играть дальше. Сохранение возобновится при первой возможности.</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Сохранить копию…</translation>
    </message>
    <message>
        <source>Save a copy elsewhere before you quit? You can import it later.</source>
        <translation>Сохранить перед выходом копию в другом месте? Потом её можно импортировать.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Всё равно выйти</translation>
    </message>
    <message>
        <source>The backup may lack your latest moves. No file will be deleted.</source>
        <translation>В резервной копии может не быть последних ходов. Файлы не будут удалены.</translation>
    </message>
    <message>
        <source>There is no backup. If you start again, your statistics are kept.</source>
        <translation>Резервной копии нет. Если начать заново, статистика сохранится.</translation>
    </message>
    <message>
        <source>Use the backup</source>
        <translation>Взять из копии</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Your games cannot be opened.</source>
        <translation>Не удаётся открыть ваши партии.</translation>
    </message>
    <message>
        <source>Play without saving</source>
        <translation>Играть без сохранения</translation>
    </message>
    <message>
        <source>Past games that are gone from the list: {count}. Your statistics still count them.</source>
        <translation>Пропало партий из истории: {count}. В статистике они по-прежнему учтены.</translation>
    </message>
    <message>
        <source>Your saved games were out of date.</source>
        <translation>Сохранённые партии оказались устаревшими.</translation>
    </message>
    <message>
        <source>Some of your settings could not be read. The rest are in use.</source>
        <translation>Часть настроек не удалось прочитать. Остальные действуют.</translation>
    </message>
    <message>
        <source>{path} is incomplete.</source>
        <translation>Файл {path} неполон.</translation>
    </message>
    <message>
        <source>These lines of {path} are not understood:</source>
        <translation>Эти строки файла {path} не распознаны:</translation>
    </message>
    <message>
        <source>Your latest moves or practice may be missing.</source>
        <translation>Последние ходы или результаты практики могли пропасть.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>Сохранение снова работает.</translation>
    </message>
    <message>
        <source>Your settings cannot be saved just now.</source>
        <translation>Сейчас не удаётся сохранить настройки.</translation>
    </message>
    <message>
        <source>Start a new game?</source>
        <translation>Начать новую игру?</translation>
    </message>
    <message>
        <source>Start a new game of {rules}?</source>
        <translation>Начать новую игру в варианте «{rules}»?</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>You are playing that deal now.</source>
        <translation>Вы сейчас играете именно этот расклад.</translation>
    </message>
    <message>
        <source>Play today&apos;s deal?</source>
        <translation>Сыграть расклад дня?</translation>
    </message>
    <message>
        <source>Play that day&apos;s deal?</source>
        <translation>Сыграть расклад за этот день?</translation>
    </message>
    <message>
        <source>Play deal #{number}?</source>
        <translation>Сыграть расклад №&#xa0;{number}?</translation>
    </message>
    <message>
        <source>Play deal #{number} of {rules}?</source>
        <translation>Сыграть расклад №&#xa0;{number} в варианте «{rules}»?</translation>
    </message>
    <message>
        <source>Practise this deal?</source>
        <translation>Потренироваться на этом раскладе?</translation>
    </message>
    <message>
        <source>Open {name}?</source>
        <extracomment>{name} is a file&apos;s name, or such as &quot;Deal #12&quot;.</extracomment>
        <translation>Открыть «{name}»?</translation>
    </message>
    <message>
        <source>Open the pasted board?</source>
        <translation>Открыть вставленную позицию?</translation>
    </message>
    <message>
        <source>Go on with the saved game, {name}?</source>
        <extracomment>{name} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>Продолжить сохранённую партию «{name}»?</translation>
    </message>
    <message>
        <source>It is a game of yours, further on.</source>
        <translation>Это ваша же партия, только сыгранная дальше.</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>to play a game</comment>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Leaving this game does not count as a loss.</source>
        <translation>Выход из этой партии не считается поражением.</translation>
    </message>
    <message>
        <source>This game will wait for you, with its clock stopped.</source>
        <translation>Эта партия вас подождёт, а часы остановятся.</translation>
    </message>
    <message>
        <source>It replaces the game on the table: {name}.</source>
        <extracomment>{name} is such as &quot;Opened board · 12 moves&quot;.</extracomment>
        <translation>Это заменит партию на столе: {name}.</translation>
    </message>
    <message>
        <source>Another game is waiting: {name}.</source>
        <extracomment>{name} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>Вас ждёт другая партия: {name}.</translation>
    </message>
    <message>
        <source>It will count as a loss.</source>
        <translation>Она засчитается как поражение.</translation>
    </message>
    <message numerus="yes">
        <source>That ends your streak of %n win(s).</source>
        <translation>
            <numerusform>Это прервёт вашу серию из %n победы.</numerusform>
            <numerusform>Это прервёт вашу серию из %n побед.</numerusform>
            <numerusform>Это прервёт вашу серию из %n побед.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Вернуться к ней</translation>
    </message>
    <message>
        <source>You can play on; your game is saved after every move.

{error}

The details are in {path}.</source>
        <translation>Можно играть дальше: партия сохраняется после каждого хода.

{error}

Подробности&#xa0;— в файле {path}.</translation>
    </message>
    <message>
        <source>Something went wrong.</source>
        <translation>Что-то пошло не так.</translation>
    </message>
    <message>
        <source>The position is copied.</source>
        <translation>Позиция скопирована.</translation>
    </message>
    <message>
        <source>Games and boards (*.bdgame *.board *.txt);;All files (*)</source>
        <extracomment>A file filter: keep the patterns in brackets, and the two semicolons.</extracomment>
        <translation>Партии и позиции (*.bdgame *.board *.txt);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Open a board or game</source>
        <translation>Открыть позицию или партию</translation>
    </message>
    <message>
        <source>The file could not be saved.</source>
        <translation>Не удалось сохранить файл.</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Сохранено как {name}.</translation>
    </message>
    <message>
        <source>Save this game</source>
        <translation>Сохранить партию</translation>
    </message>
    <message>
        <source>Games (*.bdgame)</source>
        <translation>Партии (*.bdgame)</translation>
    </message>
    <message>
        <source>{cause}

Your game is unchanged.</source>
        <translation>{cause}

Ваша партия не изменилась.</translation>
    </message>
    <message>
        <source>That cannot be played.</source>
        <translation>Это сыграть нельзя.</translation>
    </message>
    <message>
        <source>Export all my data</source>
        <translation>Экспортировать все мои данные</translation>
    </message>
    <message>
        <source>Exported data (*.json)</source>
        <translation>Экспортированные данные (*.json)</translation>
    </message>
    <message>
        <source>Export the history as CSV</source>
        <translation>Экспортировать историю в CSV</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Таблицы (*.csv)</translation>
    </message>
    <message>
        <source>Exported data (*.json);;All files (*)</source>
        <extracomment>A file filter: keep the patterns in brackets, and the two semicolons.</extracomment>
        <translation>Экспортированные данные (*.json);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Import data</source>
        <translation>Импортировать данные</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Ничего не импортировано.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>Are these the missing games?</source>
        <translation>Это те партии, что пропали?</translation>
    </message>
    <message>
        <source>The statistics count some games whose records were lost. Old games that may be among them: {count}.</source>
        <translation>В статистике учтены партии, записи которых пропали. Старых партий, которые могут быть среди них: {count}.</translation>
    </message>
    <message>
        <source>The same games</source>
        <translation>Те же партии</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Другие партии</translation>
    </message>
    <message>
        <source>Games from before a reset, not in your statistics: {count}.</source>
        <translation>Партий, сыгранных до сброса и не вошедших в статистику: {count}.</translation>
    </message>
    <message>
        <source>Imported. Games new to your history: {count}.</source>
        <translation>Импорт завершён. Новых партий в истории: {count}.</translation>
    </message>
    <message>
        <source>↑ It&apos;s safe</source>
        <extracomment>The arrow is the key that gives this answer.</extracomment>
        <translation>↑ Безопасно</translation>
    </message>
    <message>
        <source>↓ It loses</source>
        <translation>↓ Проигрыш</translation>
    </message>
    <message>
        <source>It is safe if you can still win after it.</source>
        <translation>Ход безопасен, если после него ещё можно выиграть.</translation>
    </message>
    <message>
        <source>That uses up the last free {rank}. Could you still win?</source>
        <translation>Свободных карт ранга {rank} не останется. Шанс выиграть будет?</translation>
    </message>
    <message>
        <source>Safe or not?</source>
        <translation>Безопасно или нет?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>This move loses.</source>
        <translation>Этот ход проигрывает.</translation>
    </message>
    <message numerus="yes">
        <source>Do it in %n move(s), and keep the game winnable.</source>
        <translation>
            <numerusform>Уложитесь в %n ход и сохраните шанс на победу.</numerusform>
            <numerusform>Уложитесь в %n хода и сохраните шанс на победу.</numerusform>
            <numerusform>Уложитесь в %n ходов и сохраните шанс на победу.</numerusform>
        </translation>
    </message>
    <message>
        <source>The short way</source>
        <extracomment>The name of a kind of drill.</extracomment>
        <translation>Короткий путь</translation>
    </message>
    <message>
        <source>Every move counts, also to a foundation. There is none to spare.</source>
        <translation>Считается каждый ход, даже в дом. Запасных нет.</translation>
    </message>
    <message>
        <source>Get the {card} out.</source>
        <translation>Достаньте карту {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Uncover it within %n move(s), and keep the game winnable.</source>
        <translation>
            <numerusform>Уложитесь в %n ход и сохраните шанс на победу.</numerusform>
            <numerusform>Уложитесь в %n хода и сохраните шанс на победу.</numerusform>
            <numerusform>Уложитесь в %n ходов и сохраните шанс на победу.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n move(s) left. Keep the game winnable.</source>
        <translation>
            <numerusform>Остался %n ход. Сохраните шанс на победу.</numerusform>
            <numerusform>Осталось %n хода. Сохраните шанс на победу.</numerusform>
            <numerusform>Осталось %n ходов. Сохраните шанс на победу.</numerusform>
        </translation>
    </message>
    <message>
        <source>This try doesn&apos;t count.</source>
        <translation>Эта попытка не в счёт.</translation>
    </message>
    <message>
        <source>You found the short way!</source>
        <translation>Вы нашли короткий путь!</translation>
    </message>
    <message>
        <source>You avoided this trap.</source>
        <translation>Вы избежали этой ловушки.</translation>
    </message>
    <message>
        <source>This move is a detour.</source>
        <extracomment>A detour is a way that works, but takes more moves than it needs to.</extracomment>
        <translation>Этот ход удлиняет путь.</translation>
    </message>
    <message>
        <source>You avoided this detour.</source>
        <translation>Вы избежали лишних ходов.</translation>
    </message>
    <message>
        <source>At least 2 extra moves</source>
        <translation>Минимум 2 лишних хода</translation>
    </message>
    <message>
        <source>Out of moves: this one was too slow.</source>
        <translation>Ходы кончились: этот удлинил путь.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>Yes, it loses.</source>
        <translation>Да, это проигрыш.</translation>
    </message>
    <message>
        <source>Sorry, it loses.</source>
        <translation>Увы, это проигрыш.</translation>
    </message>
    <message>
        <source>Yes, it&apos;s safe.</source>
        <translation>Да, это безопасно.</translation>
    </message>
    <message>
        <source>In fact, it&apos;s safe.</source>
        <translation>На самом деле это безопасно.</translation>
    </message>
    <message>
        <source>There is no way to win from here.</source>
        <translation>Отсюда уже не выиграть.</translation>
    </message>
    <message>
        <source>You got it out!</source>
        <translation>Достали!</translation>
    </message>
    <message>
        <source>Now the {card} is free, and you can still win.</source>
        <translation>Теперь карта {card} свободна, и выиграть ещё можно.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>That gets the {card} out, and you can still win.</source>
        <translation>Так карта {card} освобождается, и выиграть ещё можно.</translation>
    </message>
    <message numerus="yes">
        <source>That sends the {card} up in %n move(s).</source>
        <translation>
            <numerusform>Так карта {card} уходит в дом за %n ход.</numerusform>
            <numerusform>Так карта {card} уходит в дом за %n хода.</numerusform>
            <numerusform>Так карта {card} уходит в дом за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Buttons: {names}.</source>
        <extracomment>A screen reader then hears the names of the buttons that Tab leads to.</extracomment>
        <translation>Кнопки: {names}.</translation>
    </message>
    <message>
        <source>Restart</source>
        <comment>a noun: the step that went back to the first move</comment>
        <translation>Возврат к началу</translation>
    </message>
    <message>
        <source>Undone: {moves}.</source>
        <translation>Отменено: {moves}.</translation>
    </message>
    <message>
        <source>Picked up the {card}. It can go to: {piles}.</source>
        <translation>Взята карта {card}. Куда можно положить: {piles}.</translation>
    </message>
    <message>
        <source>Picked up the {card}. It has nowhere to go.</source>
        <translation>Взята карта {card}. Положить её некуда.</translation>
    </message>
    <message>
        <source>Losing: {moves}.</source>
        <extracomment>{moves} lists moves that would lose the game.</extracomment>
        <translation>Проигрывают: {moves}.</translation>
    </message>
    <message>
        <source>Put back.</source>
        <extracomment>The card that was picked up is back where it was.</extracomment>
        <translation>Карта возвращена на место.</translation>
    </message>
    <message>
        <source>Arrow: {move}.</source>
        <extracomment>This and the next two tell a screen reader what is drawn on the table.</extracomment>
        <translation>Стрелка: {move}.</translation>
    </message>
    <message>
        <source>Stuck: {cards}.</source>
        <translation>Застряли: {cards}.</translation>
    </message>
    <message>
        <source>Highlighted: {cards}.</source>
        <translation>Выделено: {cards}.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>The clock has stopped.</source>
        <translation>Часы остановлены.</translation>
    </message>
    <message>
        <source>All cards are up</source>
        <extracomment>A headline: every card is on its foundation.</extracomment>
        <translation>Все карты собраны</translation>
    </message>
    <message>
        <source>The daily deal for {day}.</source>
        <translation>Расклад дня ({day}).</translation>
    </message>
    <message>
        <source>Welcome! Every card is face up.</source>
        <translation>Добро пожаловать! Все карты открыты.</translation>
    </message>
    <message>
        <source>hints</source>
        <comment>after “You used”</comment>
        <extracomment>This and the next three end the sentence &quot;You used …&quot;.</extracomment>
        <translation>подсказки</translation>
    </message>
    <message>
        <source>“Can I win?”</source>
        <comment>after “You used”</comment>
        <translation>«Есть шанс?»</translation>
    </message>
    <message>
        <source>“Undo the mistake”</source>
        <comment>after “You used”</comment>
        <translation>«Отменить ошибку»</translation>
    </message>
    <message>
        <source>the review</source>
        <comment>after “You used”</comment>
        <translation>разбор</translation>
    </message>
    <message>
        <source>Almost every deal can be won.</source>
        <translation>Почти любой расклад сходится.</translation>
    </message>
    <message>
        <source>There are no moves left.</source>
        <translation>Ходов больше нет.</translation>
    </message>
    <message>
        <source>The only moves left go round in circles.</source>
        <translation>Остались только ходы по кругу.</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>Тупик!</translation>
    </message>
    <message>
        <source>That move loses the game, as it did before.</source>
        <translation>Этот ход проигрывает, как и в прошлый раз.</translation>
    </message>
    <message>
        <source>The same mistake!</source>
        <translation>Та же ошибка!</translation>
    </message>
    <message>
        <source>This game has ended.</source>
        <translation>Эта партия окончена.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>Your first win!</source>
        <translation>Ваша первая победа!</translation>
    </message>
    <message>
        <source>You beat par!</source>
        <translation>Лучше эталона!</translation>
    </message>
    <message>
        <source>You matched par!</source>
        <translation>Точно как эталон!</translation>
    </message>
    <message>
        <source>You took {time}.</source>
        <translation>Ваше время — {time}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) in {time}.</source>
        <extracomment>{time} is such as 3:07.</extracomment>
        <translation>
            <numerusform>%n ход за {time}.</numerusform>
            <numerusform>%n хода за {time}.</numerusform>
            <numerusform>%n ходов за {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>See my extra moves</source>
        <translation>Мои лишние ходы</translation>
    </message>
    <message>
        <source>Par is {par}.</source>
        <translation>Эталон — {par}.</translation>
    </message>
    <message>
        <source>A very good win takes {par}: we call that par.</source>
        <extracomment>As in golf, par is the number of moves in a very good win.</extracomment>
        <translation>Ходов в отличной партии — {par}: мы зовём это эталоном.</translation>
    </message>
    <message>
        <source>A win without help earns more stars. You used {help}.</source>
        <extracomment>{help} lists one or more of the names above, such as &quot;hints&quot;.</extracomment>
        <translation>Победа без помощи даёт больше звёзд. Вы использовали {help}.</translation>
    </message>
    <message>
        <source>A win without help earns more stars. You had help with this deal before.</source>
        <translation>Победа без помощи даёт больше звёзд. С этим раскладом вам уже помогали.</translation>
    </message>
    <message numerus="yes">
        <source>The third star takes %n move(s) fewer.</source>
        <translation>
            <numerusform>Для третьей звезды нужно на %n ход меньше.</numerusform>
            <numerusform>Для третьей звезды нужно на %n хода меньше.</numerusform>
            <numerusform>Для третьей звёзды нужно на %n ходов меньше.</numerusform>
        </translation>
    </message>
    <message>
        <source>The third star takes fewer moves.</source>
        <translation>Для третьей звезды нужно меньше ходов.</translation>
    </message>
    <message>
        <source>That is your best time!</source>
        <translation>Это ваше лучшее время!</translation>
    </message>
    <message>
        <source>That is your best on this deal!</source>
        <translation>Это ваш рекорд в этом раскладе!</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row!</source>
        <extracomment>Days in a row on which the daily deal was won.</extracomment>
        <translation>
            <numerusform>Уже %n день подряд!</numerusform>
            <numerusform>Уже %n дня подряд!</numerusform>
            <numerusform>Уже %n дней подряд!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n win(s) in a row!</source>
        <translation>
            <numerusform>Уже %n победа подряд!</numerusform>
            <numerusform>Уже %n победы подряд!</numerusform>
            <numerusform>Уже %n побед подряд!</numerusform>
        </translation>
    </message>
    <message>
        <source>That used up the last free {rank}. The {card} may still need one.</source>
        <translation>Свободных карт ранга {rank} не осталось. Карте {card} такая ещё может понадобиться.</translation>
    </message>
    <message numerus="yes">
        <source>Your best on this deal is %n move(s).</source>
        <translation>
            <numerusform>Ваш рекорд в этом раскладе&#xa0;— %n ход.</numerusform>
            <numerusform>Ваш рекорд в этом раскладе&#xa0;— %n хода.</numerusform>
            <numerusform>Ваш рекорд в этом раскладе&#xa0;— %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every card can go up now.</source>
        <translation>Теперь все карты могут уйти в дом.</translation>
    </message>
    <message>
        <source>This is practice: it doesn&apos;t count.</source>
        <translation>Это практика: она не идёт в счёт.</translation>
    </message>
    <message>
        <source>Tip: point at a card. The cards that it could move onto light up.</source>
        <translation>Совет: наведите указатель на карту&#xa0;— подсветятся те, на которые она ложится.</translation>
    </message>
    <message>
        <source>Tip: press a rank&apos;s key, and then Enter, to move a card.</source>
        <translation>Совет: чтобы сходить картой, нажмите клавишу её ранга, затем Enter.</translation>
    </message>
    <message>
        <source>Can you beat that?</source>
        <translation>Сможете лучше?</translation>
    </message>
    <message numerus="yes">
        <source>Your friend earned %n star(s).</source>
        <translation>
            <numerusform>Ваш друг получил %n звезду.</numerusform>
            <numerusform>Ваш друг получил %n звезды.</numerusform>
            <numerusform>Ваш друг получил %n звёзд.</numerusform>
        </translation>
    </message>
    <message>
        <source>A challenge!</source>
        <translation>Вам вызов!</translation>
    </message>
    <message>
        <source>Find the way to win. Take care: a tempting move loses.</source>
        <translation>Найдите путь к победе. Осторожно: заманчивый ход проигрывает.</translation>
    </message>
    <message>
        <source>{chapter}, {number} of {count}.</source>
        <translation>{chapter} ({number} из {count}).</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>Начало партии.</translation>
    </message>
    <message>
        <source>Asking the coach counts as help.</source>
        <translation>Вопрос тренеру считается помощью.</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Сделать ход</translation>
    </message>
    <message>
        <source>Play step {number}</source>
        <translation>Сделать шаг {number}</translation>
    </message>
    <message>
        <source>No earlier point was found from which you can win.</source>
        <translation>Не нашлось более ранней позиции, из которой можно выиграть.</translation>
    </message>
    <message>
        <source>No need to go back: you can still win.</source>
        <translation>Возвращаться незачем: выиграть ещё можно.</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s). You can win from here.</source>
        <translation>
            <numerusform>Вернулись на %n ход. Отсюда можно выиграть.</numerusform>
            <numerusform>Вернулись на %n хода. Отсюда можно выиграть.</numerusform>
            <numerusform>Вернулись на %n ходов. Отсюда можно выиграть.</numerusform>
        </translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>В чём ошибка?</translation>
    </message>
    <message>
        <source>Finish this game or today&apos;s deal first.</source>
        <translation>Сначала закончите эту партию или расклад дня.</translation>
    </message>
    <message>
        <source>Won: {score}</source>
        <extracomment>{score} is such as &quot;3:07 · 71 moves&quot;. Keep a colon just before it: a friend&apos;s game finds the figures by that colon.</extracomment>
        <translation>Победа: {score}</translation>
    </message>
    <message>
        <source>Not won</source>
        <translation>Без победы</translation>
    </message>
    <message>
        <source>a repeat</source>
        <extracomment>Said of a game whose deal had been won or watched before.</extracomment>
        <translation>повторно</translation>
    </message>
    <message>
        <source>Your result is copied. A friend can paste it to play this deal.</source>
        <translation>Результат скопирован. Друг может вставить его в игру и сыграть тот же расклад.</translation>
    </message>
    <message>
        <source>The review shows which moves are safe, so it counts as help.</source>
        <translation>Разбор показывает безопасные ходы, поэтому считается помощью.</translation>
    </message>
    <message>
        <source>Review this game now?</source>
        <translation>Разобрать партию сейчас?</translation>
    </message>
    <message>
        <source>Watch</source>
        <comment>a button: see the solution played</comment>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Watch the solution?</source>
        <translation>Посмотреть решение?</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a noun: the title above a game&apos;s review</comment>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>About</source>
        <translation>О программе</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {qt} and PySide6 under the GNU LGPL, version 3.</source>
        <translation>Свободная программа под лицензией MIT. Использует Qt {qt} и PySide6 под лицензией GNU LGPL версии 3.</translation>
    </message>
    <message>
        <source>An AI model made the translations. No native speaker has checked them.</source>
        <translation>Переводы сделала модель ИИ. Носители языка их не проверяли.</translation>
    </message>
    <message>
        <source>Your games stay on this device. Nothing is ever sent.</source>
        <translation>Ваши партии остаются на этом устройстве. Ничего никуда не отправляется.</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Версия {version}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Won on the day</source>
        <translation>Выигран в тот же день</translation>
    </message>
    <message>
        <source>Won later</source>
        <translation>Выигран позже</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a day&apos;s deal, played but not won</comment>
        <translation>Была попытка</translation>
    </message>
    <message>
        <source>Not played</source>
        <comment>a day&apos;s deal</comment>
        <translation>Не сыгран</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>Daily streak</source>
        <extracomment>Days in a row whose deal was won on the day.</extracomment>
        <translation>Серия дней</translation>
    </message>
    <message>
        <source>You won every day of this month!</source>
        <translation>В этом месяце выиграны все дни!</translation>
    </message>
    <message>
        <source>Won this month: {won} of {days}</source>
        <translation>Выиграно за месяц: {won} из {days}</translation>
    </message>
    <message>
        <source>Daily calendar</source>
        <translation>Календарь раскладов</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Предыдущий месяц</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Следующий месяц</translation>
    </message>
    <message>
        <source>Play today’s deal</source>
        <translation>Сыграть расклад дня</translation>
    </message>
    <message>
        <source>Play this deal</source>
        <translation>Сыграть этот расклад</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Дни</translation>
    </message>
    <message>
        <source>Moves over par</source>
        <translation>Ходы сверх эталона</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>difficulty</comment>
        <translation>Любой</translation>
    </message>
    <message>
        <source>Drag</source>
        <comment>a gesture</comment>
        <translation>Перетаскивание</translation>
    </message>
    <message>
        <source>Undo and redo, as far as you like.</source>
        <translation>Отменять и повторять ходы без ограничений.</translation>
    </message>
    <message>
        <source>Move a free card.</source>
        <translation>Переложить свободную карту.</translation>
    </message>
    <message>
        <source>Click or tap</source>
        <translation>Щелчок или касание</translation>
    </message>
    <message>
        <source>Double-click or double-tap</source>
        <translation>Двойной щелчок или двойное касание</translation>
    </message>
    <message>
        <source>Hold the right button, or touch and hold</source>
        <translation>Удержание правой кнопки или долгое касание</translation>
    </message>
    <message>
        <source>To win, stack each suit from Ace to King.</source>
        <translation>Чтобы выиграть, соберите каждую масть от туза до короля.</translation>
    </message>
    <message>
        <source>Each suit has its own pile, its foundation. Drag the {card} there.</source>
        <translation>У каждой масти своя стопка&#xa0;— дом. Перетащите туда карту {card}.</translation>
    </message>
    <message>
        <source>A card can go on any card that is one higher.</source>
        <translation>Карта ложится на любую, которая на один ранг старше.</translation>
    </message>
    <message>
        <source>Colour and suit don&apos;t matter. Drag the {card} onto the {target}.</source>
        <translation>Цвет и масть не важны. Перетащите карту {card} на карту {target}.</translation>
    </message>
    <message>
        <source>Now the {card} is free: nothing covers it.</source>
        <translation>Теперь карта {card} свободна: на ней ничего не лежит.</translation>
    </message>
    <message>
        <source>Cards move one at a time, never as a run.</source>
        <translation>Карты перекладывают по одной, стопкой нельзя.</translation>
    </message>
    <message>
        <source>To dig out the {ace}, first move the {card}.</source>
        <translation>Чтобы достать карту {ace}, сначала уберите карту {card}.</translation>
    </message>
    <message>
        <source>Good.</source>
        <translation>Отлично.</translation>
    </message>
    <message>
        <source>You dug it out!</source>
        <translation>Достали!</translation>
    </message>
    <message>
        <source>Send the {card} to its foundation.</source>
        <translation>Отправьте карту {card} в дом.</translation>
    </message>
    <message>
        <source>An empty column stays empty.</source>
        <translation>Пустой столбец остаётся пустым.</translation>
    </message>
    <message>
        <source>Not even a King may move in.</source>
        <translation>Туда нельзя положить даже короля.</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>a button: leave the lesson</comment>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>That move is fine too, but follow the arrow for now.</source>
        <translation>Так тоже можно, но пока ходите по стрелке.</translation>
    </message>
    <message>
        <source>Your turn: get the {card} to its foundation.</source>
        <translation>Ваш ход: доведите карту {card} до дома.</translation>
    </message>
    <message>
        <source>Not that one: find a place for the {card}.</source>
        <translation>Не эта: найдите место для карты {card}.</translation>
    </message>
    <message>
        <source>The best habit: dig out low cards first.</source>
        <translation>Лучшая привычка — сначала откапывать младшие карты.</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>Сделать за меня</translation>
    </message>
    <message>
        <source>The {card} went to its foundation by itself, since no card needs it.</source>
        <translation>Карта {card} сама ушла в дом: другим картам она не нужна.</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>a button: go on</comment>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Now move the {card}. A double-click does it too.</source>
        <translation>Теперь переложите карту {card}. Можно и двойным щелчком.</translation>
    </message>
    <message>
        <source>“Hint” shows a good move.</source>
        <translation>«Подсказка» покажет хороший ход.</translation>
    </message>
    <message>
        <source>“Can I win?” says if it&apos;s too late.</source>
        <translation>«Есть шанс?» скажет, не поздно ли.</translation>
    </message>
    <message>
        <source>You&apos;re ready!</source>
        <translation>Можно играть!</translation>
    </message>
    <message>
        <source>Send a card up, or else to a good column.</source>
        <translation>Отправить карту в дом, а если нельзя&#xa0;— в подходящий столбец.</translation>
    </message>
    <message>
        <source>Pick up a free card, then choose where it goes.</source>
        <translation>Взять свободную карту, затем выбрать для неё место.</translation>
    </message>
    <message>
        <source>Double-click a foundation</source>
        <translation>Двойной щелчок по дому</translation>
    </message>
    <message>
        <source>Send up that suit as far as it goes.</source>
        <translation>Отправить в дом все доступные карты масти.</translation>
    </message>
    <message>
        <source>Point at a card</source>
        <translation>Наведение на карту</translation>
    </message>
    <message>
        <source>See the cards that it could move onto.</source>
        <translation>Увидеть, на какие карты она ложится.</translation>
    </message>
    <message>
        <source>Point at a foundation</source>
        <translation>Наведение на дом</translation>
    </message>
    <message>
        <source>See the card that it waits for.</source>
        <translation>Увидеть, какую карту он ждёт.</translation>
    </message>
    <message>
        <source>Peek at a covered card.</source>
        <translation>Подсмотреть накрытую карту.</translation>
    </message>
    <message>
        <source>Pick up a card by its rank, from Ace to King. Press again for another.</source>
        <translation>Взять карту по рангу, от туза до короля. Ещё нажатие — другая карта.</translation>
    </message>
    <message>
        <source>Choose a card.</source>
        <translation>Выбрать карту.</translation>
    </message>
    <message>
        <source>Jump to the next place that it can go.</source>
        <translation>Перейти к следующему месту для неё.</translation>
    </message>
    <message>
        <source>Pick it up or put it down. On a foundation, send up that suit.</source>
        <translation>Взять или положить карту. На доме — отправить в него эту масть.</translation>
    </message>
    <message>
        <source>Put the card back.</source>
        <translation>Вернуть карту на место.</translation>
    </message>
    <message>
        <source>Send up every card that no other can need.</source>
        <translation>Отправить в дом все карты, которые другим уже не понадобятся.</translation>
    </message>
    <message>
        <source>Get a hint. Press again to see the plan behind it.</source>
        <translation>Получить подсказку. Второе нажатие покажет её план.</translation>
    </message>
    <message>
        <source>Open the menu. Keyboard shortcuts lists every key.</source>
        <translation>Открыть меню. Полный список&#xa0;— в пункте «Горячие клавиши».</translation>
    </message>
    <message>
        <source>A computer player wins {habits} of Baker&apos;s Dozen deals with these habits, and no undo. With only the four tips, it wins {tips}.</source>
        <extracomment>{habits} and {tips} are percentages.</extracomment>
        <translation>С этими приёмами компьютер выигрывает {habits} раскладов «Чёртовой дюжины», не отменяя ходов. С одними лишь четырьмя советами&#xa0;— {tips}.</translation>
    </message>
    <message>
        <source>Most games are lost in one of these ways.</source>
        <translation>Чаще всего партию губит одна из этих ловушек.</translation>
    </message>
    <message>
        <source>Rules</source>
        <comment>a tab</comment>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Habits</source>
        <comment>a tab: what to do</comment>
        <translation>Приёмы</translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>a tab: advice on how to win</comment>
        <translation>Советы</translation>
    </message>
    <message>
        <source>Traps</source>
        <comment>a tab: ways to lose</comment>
        <translation>Ловушки</translation>
    </message>
    <message>
        <source>Controls</source>
        <comment>a tab: the mouse and the keys</comment>
        <translation>Управление</translation>
    </message>
    <message>
        <source>Learn in a minute</source>
        <translation>Быстрый урок</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Мышь или сенсорный экран</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Клавиатура</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Restart now</source>
        <extracomment>A button that closes the program and opens it again, in the language just chosen.</extracomment>
        <translation>Перезапустить</translation>
    </message>
    <message>
        <source>The language changes at the next start. Your game is kept.</source>
        <translation>Язык сменится при следующем запуске. Партия сохранится.</translation>
    </message>
    <message>
        <source>How it differs from Baker&apos;s Dozen</source>
        <translation>Отличия от «Чёртовой дюжины»</translation>
    </message>
    <message>
        <source>The same as in Baker&apos;s Dozen</source>
        <translation>Так же, как в «Чёртовой дюжине»</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>as in golf: the moves in a short win</comment>
        <translation>Эталон</translation>
    </message>
    <message>
        <source>The Kings</source>
        <translation>Короли</translation>
    </message>
    <message>
        <source>Empty columns</source>
        <translation>Пустые столбцы</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>Раздача</translation>
    </message>
    <message>
        <source>Send every card up to the foundations: four piles, one for each suit. Each starts with its Ace and ends with its King.</source>
        <translation>Соберите все карты в домах&#xa0;— это четыре стопки, по одной на масть. Каждая начинается с туза и кончается королём.</translation>
    </message>
    <message>
        <source>A card is free when nothing covers it. Move one free card at a time, onto a card that is one higher. Any suit will do.</source>
        <translation>Карта свободна, если на ней ничего не лежит. Перекладывайте свободные карты по одной на карту на один ранг старше. Масть не важна.</translation>
    </message>
    <message>
        <source>What moves where</source>
        <translation>Как ходить</translation>
    </message>
    <message numerus="yes">
        <source>You start with %n Ace(s) already up.</source>
        <translation>
            <numerusform>%n туз с самого начала лежит в доме.</numerusform>
            <numerusform>%n туза с самого начала лежат в домах.</numerusform>
            <numerusform>%n тузов с самого начала лежат в домах.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are {columns} columns of {cards} cards, all face up. Nothing is hidden.</source>
        <translation>Столбцов&#xa0;— {columns}, карт в каждом&#xa0;— {cards}. Все карты открыты, ничего не спрятано.</translation>
    </message>
    <message>
        <source>A King cannot move onto any card.</source>
        <translation>Короля нельзя положить ни на какую карту.</translation>
    </message>
    <message>
        <source>So Kings start at the back, out of your way.</source>
        <translation>Поэтому короли сразу уходят под низ столбца и не мешают.</translation>
    </message>
    <message>
        <source>Kings stay where they are dealt, even in your way.</source>
        <translation>Короли остаются там, куда легли при раздаче, даже если мешают.</translation>
    </message>
    <message>
        <source>Only a King can move into an empty column.</source>
        <translation>В пустой столбец можно положить только короля.</translation>
    </message>
    <message>
        <source>Any free card can move into an empty column.</source>
        <translation>В пустой столбец можно положить любую свободную карту.</translation>
    </message>
    <message>
        <source>An empty column stays empty. No card can move into it.</source>
        <translation>Пустой столбец остаётся пустым. Класть в него карты нельзя.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Цель игры</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>a noun: a column&apos;s heading</comment>
        <translation>Расклад</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>how long a game took</comment>
        <translation>Время</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>how many a game took</comment>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Sorted by {column}, lowest first</source>
        <extracomment>{column} is a heading, such as &quot;Date&quot;.</extracomment>
        <translation>Сортировка: {column}, по возрастанию</translation>
    </message>
    <message>
        <source>Sorted by {column}, highest first</source>
        <translation>Сортировка: {column}, по убыванию</translation>
    </message>
    <message>
        <source>Sort by</source>
        <extracomment>A button that opens a list of columns.</extracomment>
        <translation>Сортировка</translation>
    </message>
    <message>
        <source>Reverse the order</source>
        <translation>Обратный порядок</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>История партий</translation>
    </message>
    <message>
        <source>Each game you finish will be here, to review or play again.</source>
        <translation>Здесь будут все законченные партии: их можно разобрать или переиграть.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Переиграть</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Копировать результат</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a button or menu item: go through a game&apos;s moves</comment>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>The moves of that game are damaged.</source>
        <translation>Запись ходов этой партии повреждена.</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Победа с помощью</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>Follows the number of a day&apos;s deal, in a narrow column.</extracomment>
        <translation>День</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>a game&apos;s result</comment>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>a game&apos;s result</comment>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>Deal only games that can be won</source>
        <translation>Только расклады, которые сходятся</translation>
    </message>
    <message>
        <source>One click or tap moves a card</source>
        <translation>Ходить одним щелчком или касанием</translation>
    </message>
    <message>
        <source>Play quiet sounds</source>
        <translation>Негромкие звуки</translation>
    </message>
    <message>
        <source>Cards</source>
        <comment>a setting: the design of the cards</comment>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Анимация</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>a tab of Preferences: how the game plays</comment>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Appearance</source>
        <comment>a tab of Preferences: how the game looks</comment>
        <translation>Внешний вид</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>a design of cards</comment>
        <translation>Классические</translation>
    </message>
    <message>
        <source>Four colours</source>
        <translation>Четыре цвета</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Контрастные</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёный</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синий</translation>
    </message>
    <message>
        <source>Wine</source>
        <comment>a colour</comment>
        <translation>Бордовый</translation>
    </message>
    <message>
        <source>Slate</source>
        <comment>a colour</comment>
        <translation>Графитовый</translation>
    </message>
    <message>
        <source>Walnut</source>
        <comment>a colour</comment>
        <translation>Ореховый</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>the layout that gives the largest cards</comment>
        <extracomment>This and the next two are captions of small pictures: about 11 letters fit.</extracomment>
        <translation>Авто</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>Один ряд</translation>
    </message>
    <message>
        <source>Two rows</source>
        <translation>Два ряда</translation>
    </message>
    <message>
        <source>On the left</source>
        <extracomment>The side of the table on which the foundations lie.</extracomment>
        <translation>Слева</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>Справа</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>light or dark, as the system is</comment>
        <translation>Авто</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Дома</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>a setting: the colour of the felt</comment>
        <translation>Стол</translation>
    </message>
    <message>
        <source>Layout</source>
        <comment>a setting: where the piles of cards lie</comment>
        <translation>Раскладка</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a setting: light or dark colours</comment>
        <translation>Окно</translation>
    </message>
    <message>
        <source>Cards go up by themselves when it is safe</source>
        <translation>Карты сами уходят в дом, когда это безопасно</translation>
    </message>
    <message>
        <source>Warn me of</source>
        <comment>a setting, followed by an option such as “Risky moves”</comment>
        <translation>Предупреждать</translation>
    </message>
    <message>
        <source>Nothing</source>
        <comment>an option of “Warn me of”</comment>
        <translation>Никогда</translation>
    </message>
    <message>
        <source>Risky moves, in my first games</source>
        <extracomment>This and the next three are options of &quot;Warn me of&quot;.</extracomment>
        <translation>О рискованных ходах в первых партиях</translation>
    </message>
    <message>
        <source>Risky moves</source>
        <translation>О рискованных ходах</translation>
    </message>
    <message>
        <source>A lost game (counts as help)</source>
        <translation>О проигрыше (считается помощью)</translation>
    </message>
    <message>
        <source>Risky moves and a lost game (counts as help)</source>
        <translation>О риске и проигрыше (считается помощью)</translation>
    </message>
    <message>
        <source>Light up</source>
        <comment>a setting: which cards are highlighted</comment>
        <translation>Подсвечивать</translation>
    </message>
    <message>
        <source>Where a card can go, after a moment</source>
        <extracomment>This and the next three are options of &quot;Light up&quot;.</extracomment>
        <translation>Места для карты, с задержкой</translation>
    </message>
    <message>
        <source>Where a card can go, at once</source>
        <translation>Места для карты, сразу</translation>
    </message>
    <message>
        <source>The next cards to go up</source>
        <translation>Следующие карты для дома</translation>
    </message>
    <message>
        <source>The next cards, and where a card can go</source>
        <translation>Следующие карты и места для карты</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>a setting: which figures the bar shows</comment>
        <translation>Показывать</translation>
    </message>
    <message>
        <source>The clock and my moves</source>
        <translation>Время и ходы</translation>
    </message>
    <message>
        <source>Only the clock</source>
        <translation>Только время</translation>
    </message>
    <message>
        <source>Only my moves</source>
        <translation>Только ходы</translation>
    </message>
    <message>
        <source>No clock or moves</source>
        <translation>Ничего</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no animation</comment>
        <translation>Выключена</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>speed of animation</comment>
        <translation>Быстрая</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed of animation</comment>
        <translation>Обычная</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>speed of animation</comment>
        <translation>Медленная</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a window&apos;s colours</comment>
        <translation>Светлое</translation>
    </message>
    <message>
        <source>Dark</source>
        <comment>a window&apos;s colours</comment>
        <translation>Тёмное</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Выбрать расклад</translation>
    </message>
    <message>
        <source>Deal number or date</source>
        <translation>Номер расклада или дата</translation>
    </message>
    <message>
        <source>Type a deal&apos;s number, or a date such as {day}.</source>
        <translation>Введите номер расклада или дату, например {day}.</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Вариант правил</translation>
    </message>
    <message>
        <source>You are playing {rules}.</source>
        <translation>Сейчас выбран вариант «{rules}».</translation>
    </message>
    <message>
        <source>Each rule set has its own statistics.</source>
        <translation>У каждого варианта своя статистика.</translation>
    </message>
    <message>
        <source>New game of {rules}</source>
        <translation>Новая игра: {rules}</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Горячие клавиши</translation>
    </message>
    <message>
        <source>Double-click an action to give it another key.</source>
        <translation>Дважды щёлкните действие, чтобы сменить клавишу.</translation>
    </message>
    <message>
        <source>Actions and their keys</source>
        <translation>Действия и их клавиши</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Действие</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>of the keyboard</comment>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Pick up a card by its rank</source>
        <extracomment>A row that opens to show the keys of the thirteen ranks.</extracomment>
        <translation>Взять карту по рангу</translation>
    </message>
    <message>
        <source>Change key</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>More</source>
        <comment>a button that opens a menu</comment>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>Добавить клавишу</translation>
    </message>
    <message>
        <source>Remove keys</source>
        <translation>Убрать клавиши</translation>
    </message>
    <message>
        <source>Usual keys</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>Reset all</source>
        <comment>a button: give every action its usual keys</comment>
        <translation>Сбросить всё</translation>
    </message>
    <message>
        <source>{key} is already a key for “{action}”.</source>
        <translation>Клавиша {key} уже назначена действию «{action}».</translation>
    </message>
    <message>
        <source>Use it for “{action}” instead?</source>
        <translation>Переназначить её на действие «{action}»?</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Переназначить</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>не назначено</translation>
    </message>
    <message>
        <source>The keys that you chose will be forgotten.</source>
        <translation>Выбранные вами клавиши будут сброшены.</translation>
    </message>
    <message>
        <source>Go back to the usual keys?</source>
        <translation>Вернуть клавиши по умолчанию?</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Нажмите клавишу</translation>
    </message>
    <message>
        <source>Press the key for “{action}”, or Esc to cancel.</source>
        <translation>Нажмите клавишу для действия «{action}» или Esc для отмены.</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>how many games</comment>
        <translation>Партий</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>how many games</comment>
        <translation>Побед</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Доля побед</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>wins in a row</comment>
        <translation>Серия</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Лучшая серия</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Лучшее время</translation>
    </message>
    <message>
        <source>Time played: {hours} h {minutes} min</source>
        <translation>Время в игре: {hours} ч {minutes} мин</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Finish a game, and your progress will appear here.</source>
        <translation>Закончите партию, и здесь появятся ваши результаты.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Сводка</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>a button: set the statistics to zero</comment>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Won without help: {count}</source>
        <translation>Побед без помощи: {count}</translation>
    </message>
    <message>
        <source>The statistics could not be reset.</source>
        <translation>Не удалось сбросить статистику.</translation>
    </message>
    <message>
        <source>My data</source>
        <translation>Мои данные</translation>
    </message>
    <message numerus="yes">
        <source>It’s too soon to tell. Finish %n more game(s) to find out.</source>
        <translation>
            <numerusform>Судить пока рано. Сыграйте ещё %n партию&#xa0;— и узнаете.</numerusform>
            <numerusform>Судить пока рано. Сыграйте ещё %n партии&#xa0;— и узнаете.</numerusform>
            <numerusform>Судить пока рано. Сыграйте ещё %n партий&#xa0;— и узнаете.</numerusform>
        </translation>
    </message>
    <message>
        <source>Am I getting better?</source>
        <translation>Есть ли прогресс?</translation>
    </message>
    <message>
        <source>Your last {count} games, and the {count} before</source>
        <extracomment>Follows &quot;Am I getting better?&quot;. The count is from 5 to 20.</extracomment>
        <translation>Последние {count} партий и {count} до них</translation>
    </message>
    <message>
        <source>Won at the first try</source>
        <translation>Победы с первой попытки</translation>
    </message>
    <message>
        <source>With no undo, restart or help</source>
        <translation>Без отмен, перезапусков и помощи</translation>
    </message>
    <message>
        <source>Losing moves per game</source>
        <translation>Роковых ходов за партию</translation>
    </message>
    <message>
        <source>What catches you most: {pattern}</source>
        <extracomment>{pattern} is the name of a kind of mistake, such as &quot;Buried key&quot;.</extracomment>
        <translation>Ваша главная ловушка: «{pattern}»</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>Отработать</translation>
    </message>
    <message>
        <source>Five quick positions from real games will sharpen your eye.</source>
        <translation>Пять коротких упражнений из настоящих партий научат замечать ловушки.</translation>
    </message>
    <message>
        <source>Start practising</source>
        <translation>Начать практику</translation>
    </message>
    <message>
        <source>Resetting…</source>
        <translation>Сброс…</translation>
    </message>
    <message>
        <source>Reset the statistics of {rules}?</source>
        <translation>Сбросить статистику варианта «{rules}»?</translation>
    </message>
    <message>
        <source>This cannot be undone. Your past games and the daily calendar are kept.</source>
        <translation>Отменить это нельзя. История партий и календарь раскладов сохранятся.</translation>
    </message>
    <message>
        <source>Marked: {move}, {pile}.</source>
        <extracomment>A screen reader says which move Enter would play: &quot;Marked: 7 of Hearts onto 8 of Clubs, Column 3.&quot;</extracomment>
        <translation>Отмечено: {move}, {pile}.</translation>
    </message>
    <message>
        <source>{name}, highlighted</source>
        <extracomment>A card or an empty column that the coach has outlined.</extracomment>
        <translation>{name}, выделено</translation>
    </message>
    <message numerus="yes">
        <source>{pile}, under %n card(s)</source>
        <translation>
            <numerusform>{pile}, под %n картой</numerusform>
            <numerusform>{pile}, под %n картами</numerusform>
            <numerusform>{pile}, под %n картами</numerusform>
        </translation>
    </message>
    <message>
        <source>{pile}, free</source>
        <extracomment>Where a card lies: &quot;Column 3, free&quot;. Nothing covers it.</extracomment>
        <translation>{pile}, карта свободна</translation>
    </message>
    <message>
        <source>It moves onto one of these cards.</source>
        <extracomment>A screen reader then hears the four cards that are one rank higher, and where each lies.</extracomment>
        <translation>Ложится на одну из этих карт.</translation>
    </message>
    <message>
        <source>{pile}. Highlighted: {cards}</source>
        <extracomment>{pile} names a column and its cards; {cards} lists those that the coach has outlined.</extracomment>
        <translation>{pile}. Выделено: {cards}</translation>
    </message>
    <message>
        <source>{pile}. Stuck: {cards}</source>
        <extracomment>{cards} lists the cards of that column that can never move again.</extracomment>
        <translation>{pile}. Застряли: {cards}</translation>
    </message>
    <message>
        <source>{pile}. Moved last: {card}</source>
        <extracomment>{card} is the card that the latest move put on that pile.</extracomment>
        <translation>{pile}. Последний ход: {card}</translation>
    </message>
    <message>
        <source>The picture {file} is not a deck of cards.</source>
        <translation>Изображение {file}&#xa0;— не колода карт.</translation>
    </message>
    <message>
        <source>The deck {file} has no {card}.</source>
        <translation>В колоде {file} нет карты {card}.</translation>
    </message>
    <message>
        <source>The deck {file} uses effects that cannot be drawn here.</source>
        <translation>В колоде {file} есть эффекты, которые здесь нельзя отобразить.</translation>
    </message>
    <message>
        <source>The deck {file} cannot be read: it is not an ordinary file.</source>
        <translation>Не удалось прочитать колоду {file}: это не обычный файл.</translation>
    </message>
    <message>
        <source>The deck {file} is no longer there.</source>
        <translation>Колоды {file} больше нет на месте.</translation>
    </message>
    <message>
        <source>The deck {file} cannot be read: {cause}.</source>
        <translation>Не удалось прочитать колоду {file}. {cause}.</translation>
    </message>
    <message>
        <source>The deck {file} is damaged, or is not an SVG picture.</source>
        <translation>Колода {file} повреждена или не является изображением SVG.</translation>
    </message>
    <message>
        <source>The {card} has nowhere to go.</source>
        <translation>Карту {card} некуда положить.</translation>
    </message>
    <message>
        <source>No card of that rank can move.</source>
        <translation>У карт этого ранга нет ходов.</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Карточный стол</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>a button: take back a move</comment>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>a button: make an undone move again</comment>
        <translation>Повторить ход</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>a button: show a good move</comment>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <translation>Автосбор</translation>
    </message>
    <message>
        <source>Restart</source>
        <comment>a button: go back to this deal&apos;s first move</comment>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>a menu item: stop the clock</comment>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>К моей партии</translation>
    </message>
    <message>
        <source>Try for par</source>
        <translation>Догнать эталон</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Следующая задача</translation>
    </message>
    <message>
        <source>Why is it lost?</source>
        <translation>Почему проигрыш?</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>Смотреть решение</translation>
    </message>
    <message>
        <source>Aces</source>
        <extracomment>This and the next twelve name the keys that pick up a card of one rank.</extracomment>
        <translation>Тузы</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Двойки</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Тройки</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Четвёрки</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Пятёрки</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Шестёрки</translation>
    </message>
    <message>
        <source>Sevens</source>
        <translation>Семёрки</translation>
    </message>
    <message>
        <source>Eights</source>
        <translation>Восьмёрки</translation>
    </message>
    <message>
        <source>Nines</source>
        <translation>Девятки</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>Десятки</translation>
    </message>
    <message>
        <source>Jacks</source>
        <translation>Валеты</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Дамы</translation>
    </message>
    <message>
        <source>Kings</source>
        <translation>Короли</translation>
    </message>
    <message>
        <source>Go to the first move</source>
        <translation>К первому ходу</translation>
    </message>
    <message>
        <source>Go to the last move</source>
        <translation>К последнему ходу</translation>
    </message>
    <message>
        <source>Mark this position</source>
        <translation>Отметить позицию</translation>
    </message>
    <message>
        <source>Return to the marked position</source>
        <translation>Вернуться к отмеченной позиции</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Календарь</translation>
    </message>
    <message>
        <source>Practice</source>
        <comment>a button: start a round of drills</comment>
        <translation>Практика</translation>
    </message>
    <message>
        <source>Undo the mistake</source>
        <extracomment>A button: undo to the last position from which the game can be won.</extracomment>
        <translation>Отменить ошибку</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <translation>Взять или положить карту</translation>
    </message>
    <message>
        <source>Move the card to its best place</source>
        <translation>Переложить карту на лучшее место</translation>
    </message>
    <message>
        <source>Next place for the held card</source>
        <translation>Следующее место для взятой карты</translation>
    </message>
    <message>
        <source>Cursor left</source>
        <translation>Курсор влево</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>Курсор вправо</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>Курсор вверх</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>Курсор вниз</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Копировать позицию</translation>
    </message>
    <message>
        <source>Paste a position or result</source>
        <translation>Вставить позицию или результат</translation>
    </message>
    <message>
        <source>Copy my result</source>
        <translation>Копировать результат</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a menu</comment>
        <translation>Правка</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>View</source>
        <comment>a menu</comment>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a menu</comment>
        <translation>Окно</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>a menu</comment>
        <translation>Справка</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Свернуть</translation>
    </message>
    <message>
        <source>Zoom</source>
        <comment>a menu item on macOS: enlarge the window</comment>
        <translation>Изменить масштаб</translation>
    </message>
    <message>
        <source>Step back</source>
        <extracomment>Go back by one move.</extracomment>
        <translation>Ход назад</translation>
    </message>
    <message>
        <source>Step on</source>
        <extracomment>Go forward by one move.</extracomment>
        <translation>Ход вперёд</translation>
    </message>
    <message>
        <source>Watch par</source>
        <translation>Смотреть эталон</translation>
    </message>
    <message>
        <source>You can still win from here.</source>
        <translation>Отсюда ещё можно выиграть.</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Следующая ошибка</translation>
    </message>
    <message>
        <source>Move {number}: {move}.</source>
        <extracomment>{move} is such as &quot;8♥ onto 9♣&quot;.</extracomment>
        <translation>Ход {number}: {move}.</translation>
    </message>
    <message>
        <source>Move any card to see what would have happened.</source>
        <translation>Сходите любой картой и узнайте, что было бы.</translation>
    </message>
    <message>
        <source>This game could not be won from the start.</source>
        <translation>Эту партию с самого начала нельзя было выиграть.</translation>
    </message>
    <message>
        <source>This move loses, but you took it back.</source>
        <translation>Этот ход проигрывает, но вы его отменили.</translation>
    </message>
    <message>
        <source>Your last move lost the game.</source>
        <translation>Ваш последний ход привёл к проигрышу.</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s): this one lost the game.</source>
        <extracomment>The cards have just been wound back. &quot;This one&quot; is a move, shown by a red arrow.</extracomment>
        <translation>
            <numerusform>%n ход назад: этот привёл к проигрышу.</numerusform>
            <numerusform>%n хода назад: этот привёл к проигрышу.</numerusform>
            <numerusform>%n ходов назад: этот привёл к проигрышу.</numerusform>
        </translation>
    </message>
    <message>
        <source>No wasted move found</source>
        <translation>Лишних ходов не найдено</translation>
    </message>
    <message numerus="yes">
        <source>%n extra move(s) in all</source>
        <translation>
            <numerusform>Всего %n лишний ход</numerusform>
            <numerusform>Всего %n лишних хода</numerusform>
            <numerusform>Всего %n лишних ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n move(s).</source>
        <translation>
            <numerusform>Вы сделали %n ход.</numerusform>
            <numerusform>Вы сделали %n хода.</numerusform>
            <numerusform>Вы сделали %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We found a win in %n move(s).</source>
        <translation>
            <numerusform>Мы нашли победу за %n ход.</numerusform>
            <numerusform>Мы нашли победу за %n хода.</numerusform>
            <numerusform>Мы нашли победу за %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We found a win in %n move(s): that beats par!</source>
        <translation>
            <numerusform>Мы нашли победу за %n ход&#xa0;— лучше эталона!</numerusform>
            <numerusform>Мы нашли победу за %n хода&#xa0;— лучше эталона!</numerusform>
            <numerusform>Мы нашли победу за %n ходов&#xa0;— лучше эталона!</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a button: leave the review</comment>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Speed: slow</source>
        <translation>Темп: медленный</translation>
    </message>
    <message>
        <source>Speed: normal</source>
        <translation>Темп: обычный</translation>
    </message>
    <message>
        <source>Speed: fast</source>
        <translation>Темп: быстрый</translation>
    </message>
    <message>
        <source>And that is a win.</source>
        <translation>Вот и победа.</translation>
    </message>
    <message>
        <source>You played this move.</source>
        <translation>Так сходили вы.</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>a button: stop a recording</comment>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>to run a recording</comment>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Can I win?</source>
        <extracomment>Also a button of the bar, so keep it short.</extracomment>
        <translation>Есть шанс?</translation>
    </message>
    <message>
        <source>Par is the number of moves in a very good win. It can be beaten.</source>
        <translation>Эталон&#xa0;— число ходов в очень хорошей партии. Его можно превзойти.</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>the number of a move in a game</comment>
        <translation>Ход</translation>
    </message>
    <message numerus="yes">
        <source>It cost %n extra move(s).</source>
        <translation>
            <numerusform>Цена — %n лишний ход.</numerusform>
            <numerusform>Цена — %n лишних хода.</numerusform>
            <numerusform>Цена — %n лишних ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some of the data cannot be read</source>
        <translation>Часть данных не удаётся прочитать</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Решено!</translation>
    </message>
    <message>
        <source>Start this puzzle?</source>
        <translation>Начать эту задачу?</translation>
    </message>
    <message>
        <source>Solved at the first try</source>
        <translation>Решена с первой попытки</translation>
    </message>
    <message>
        <source>Solved later</source>
        <translation>Решена позже</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>Решена с помощью</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Small endgames. In each, a tempting move loses.</source>
        <translation>Короткие окончания. В каждом есть заманчивый ход, который проигрывает.</translation>
    </message>
    <message>
        <source>Solved</source>
        <comment>of puzzles</comment>
        <translation>Решено</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Главы</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>Решено: {solved} из {count}</translation>
    </message>
    <message>
        <source>Play puzzle {number}</source>
        <translation>Решать задачу {number}</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Задача {number}</translation>
    </message>
    <message>
        <source>That frees the {card}.</source>
        <translation>Так освободится {card}.</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low} under it.</source>
        <translation>{card} не уйдёт в дом раньше карты {low}, а та лежит ниже.</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low}, which lies under the {cover}.</source>
        <translation>{card} не уйдёт в дом раньше карты {low}, а та&#xa0;— под картой {cover}.</translation>
    </message>
    <message>
        <source>The {card} lies under the {cover}.</source>
        <translation>{card} лежит под картой {cover}.</translation>
    </message>
    <message>
        <source>If the {card} goes up, the {other} cannot move onto it.</source>
        <translation>Если карта {card} уйдёт в дом, {other} на неё уже не ляжет.</translation>
    </message>
    <message>
        <source>The {card} could use an empty column, but each holds a stuck card.</source>
        <translation>Карте {card} подошёл бы пустой столбец, но в каждом есть застрявшая карта.</translation>
    </message>
    <message>
        <source>The {card} is a King, so it cannot move onto a card.</source>
        <translation>{card}&#xa0;— король, а короля на другую карту не положить.</translation>
    </message>
    <message>
        <source>The {card} needs a free {rank}. All that are left lie under {covers}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King. {covers} lists 1 to 4 cards.</extracomment>
        <translation>Карте {card} нужна свободная карта ранга {rank}. Но над всеми оставшимися&#xa0;— {covers}.</translation>
    </message>
    <message>
        <source>The {card} needs a free {rank}, but it covers every one that is left.</source>
        <translation>Карте {card} нужна свободная карта ранга {rank}, но все оставшиеся лежат под ней самой.</translation>
    </message>
    <message>
        <source>The {card} needs a free {rank}. All that it could reach lie under {covers}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King. {covers} lists 1 to 3 cards.</extracomment>
        <translation>Карте {card} нужна свободная карта ранга {rank}. Над всеми, что не лежат под ней самой, — {covers}.</translation>
    </message>
    <message>
        <source>Any other {rank} lies under {covers}.</source>
        <translation>Над остальными картами ранга {rank}&#xa0;— {covers}.</translation>
    </message>
    <message>
        <source>The {card} could move onto the {parent}, but would then block it.</source>
        <translation>Карта {card} могла бы лечь на карту {parent}, но тогда заперла бы её.</translation>
    </message>
    <message>
        <source>{cards} each need a free {rank}. Until a stuck card moves, only {parents} can be reached.</source>
        <extracomment>{cards} lists 2 to 4 cards, and {parents} fewer than that.</extracomment>
        <translation>{cards} ждут по свободной карте ранга {rank}. Пока застрявшие карты на месте, в пределах досягаемости только {parents}.</translation>
    </message>
    <message>
        <source>Dig out low cards</source>
        <translation>Откапывайте младшие карты</translation>
    </message>
    <message>
        <source>Move cards off lower cards, not over them: the lower those are, the more it matters.</source>
        <translation>Снимайте карты с младших, а не кладите поверх них. Чем младше карта внизу, тем это важнее.</translation>
    </message>
    <message>
        <source>Keep a way out</source>
        <translation>Оставляйте выход</translation>
    </message>
    <message>
        <source>Every card that lies over a lower one needs a place to go: keep one free, or just one move from free.</source>
        <translation>Каждой карте, лежащей над младшей, нужно куда-то уйти. Пусть такое место будет свободно или освобождается за один ход.</translation>
    </message>
    <message>
        <source>Leave the last card</source>
        <translation>Не трогайте последнюю</translation>
    </message>
    <message>
        <source>Leave a column&apos;s last card where it is until it goes up.</source>
        <translation>Оставьте последнюю карту столбца на месте, пока она не уйдёт в дом.</translation>
    </message>
    <message>
        <source>Mind your own suit</source>
        <translation>Следите за мастью</translation>
    </message>
    <message>
        <source>Keep a card off any column that holds a lower card of its own suit.</source>
        <translation>Не кладите карту в столбец, где есть младшая карта той же масти.</translation>
    </message>
    <message>
        <source>Free the next card</source>
        <translation>Освобождайте следующую</translation>
    </message>
    <message>
        <source>Look for a move that frees a card that can go up.</source>
        <translation>Ищите ход, который освободит карту, готовую уйти в дом.</translation>
    </message>
    <message>
        <source>The {card} took an empty column.</source>
        <translation>Карта {card} заняла пустой столбец.</translation>
    </message>
    <message>
        <source>The {card} went up, so no card can move onto it.</source>
        <translation>Карта {card} ушла в дом, и на неё уже ничего не переложить.</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}.</source>
        <translation>Карта {card} накрыла карту {parent}.</translation>
    </message>
    <message>
        <source>The {card} went up, and it was the last free {rank}.</source>
        <translation>Карта {card} ушла в дом, а других свободных карт ранга {rank} не было.</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}, the last free {rank}.</source>
        <translation>Карта {card} накрыла карту {parent}&#xa0;— последнюю свободную ранга {rank}.</translation>
    </message>
    <message>
        <source>Some of these cards can move, but they can never all get clear. We tried every order.</source>
        <translation>Некоторые из этих карт могут ходить, но всем им не выбраться. Мы перебрали все варианты.</translation>
    </message>
    <message>
        <source>Some cards can still move, so let&apos;s try: {moves}.</source>
        <extracomment>{moves} lists one to seven moves, each such as &quot;8♥ onto 9♣&quot;.</extracomment>
        <translation>Ходы ещё есть, попробуем: {moves}.</translation>
    </message>
    <message>
        <source>We tried every other way too, and each gets stuck.</source>
        <translation>Мы проверили и все другие пути: везде тупик.</translation>
    </message>
    <message>
        <source>You need the {low}, but the {card} is in the way.</source>
        <translation>Нужна карта {low}, но мешает карта {card}.</translation>
    </message>
    <message>
        <source>So the {card} traps the {low} for good.</source>
        <translation>Значит, {card} навсегда запирает карту {low}.</translation>
    </message>
    <message>
        <source>These cards all wait for one another. So the {card} traps the {low} for good.</source>
        <translation>Все эти карты ждут друг друга. Значит, {card} навсегда запирает карту {low}.</translation>
    </message>
    <message>
        <source>Up too soon</source>
        <translation>Рано в дом</translation>
    </message>
    <message>
        <source>A card goes up while another still needs to move onto it.</source>
        <translation>Карта уходит в дом, хотя на неё ещё нужно положить другую.</translation>
    </message>
    <message>
        <source>Before the last free card of a rank goes up, check that no card still needs it.</source>
        <translation>Прежде чем отправить в дом последнюю свободную карту ранга, проверьте, не нужна ли она другой.</translation>
    </message>
    <message>
        <source>Own-suit trap</source>
        <translation>Капкан своей масти</translation>
    </message>
    <message>
        <source>A card lies over a lower card of its own suit, with nowhere left to move.</source>
        <translation>Карта лежит над младшей картой своей масти, а уйти ей некуда.</translation>
    </message>
    <message>
        <source>Keep a way out for any card that lies over a lower card of its own suit.</source>
        <translation>Оставляйте выход каждой карте, которая лежит над младшей картой своей масти.</translation>
    </message>
    <message>
        <source>Musical chairs</source>
        <extracomment>The party game in which there is one seat too few.</extracomment>
        <translation>Двое на один стул</translation>
    </message>
    <message>
        <source>Two cards need the last free place, and only one can have it.</source>
        <translation>Последнее свободное место нужно двум картам, а достанется одной.</translation>
    </message>
    <message>
        <source>When places run out, give the last one to the card that needs it most.</source>
        <translation>Когда места кончаются, отдайте последнее той карте, которой оно нужнее.</translation>
    </message>
    <message>
        <source>Crossed columns</source>
        <translation>Крест-накрест</translation>
    </message>
    <message>
        <source>Two cards each cover a card that the other needs.</source>
        <translation>Каждая из двух карт накрывает ту, что нужна другой.</translation>
    </message>
    <message>
        <source>When free places run short, first move the card that covers what others need.</source>
        <translation>Когда свободных мест мало, сначала уберите карту, которая накрывает нужные другим.</translation>
    </message>
    <message>
        <source>Buried key</source>
        <extracomment>The key is a card that is needed to get any further.</extracomment>
        <translation>Зарытый ключ</translation>
    </message>
    <message>
        <source>A card lands above one that you still need, and cannot move off again.</source>
        <translation>Карта ложится над той, что ещё нужна, и уйти уже не может.</translation>
    </message>
    <message>
        <source>Before you cover the last free card of a rank, look at what lies under it.</source>
        <translation>Прежде чем накрыть последнюю свободную карту ранга, посмотрите, что лежит под ней.</translation>
    </message>
    <message>
        <source>No deal of {rules} leads to this board. It fits {others}.</source>
        <extracomment>{others} lists one or more rule sets.</extracomment>
        <translation>В варианте «{rules}» такая позиция не получится ни из одного расклада. Ей подходит: {others}.</translation>
    </message>
    <message>
        <source>No deal of {rules} leads to this board. It looks like FreeCell.</source>
        <translation>В варианте «{rules}» такая позиция не получится ни из одного расклада. Похоже на FreeCell.</translation>
    </message>
    <message>
        <source>No deal of {rules} leads to this board.</source>
        <translation>В варианте «{rules}» такая позиция не получится ни из одного расклада.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>No way to win this deal is known.</source>
        <translation>Решение этого расклада неизвестно.</translation>
    </message>
    <message>
        <source>This is the last point at which you could win.</source>
        <translation>Это последний момент, когда ещё можно было выиграть.</translation>
    </message>
    <message>
        <source>Endgames with one suit behind</source>
        <translation>Окончания: одна масть отстала</translation>
    </message>
    <message>
        <source>Endgames: what to cover</source>
        <translation>Окончания: что накрыть</translation>
    </message>
    <message>
        <source>Endgames: what to keep free</source>
        <translation>Окончания: что не накрывать</translation>
    </message>
    <message>
        <source>Endgames: where to dig</source>
        <translation>Окончания: где копать</translation>
    </message>
    <message>
        <source>Send the {card} up.</source>
        <translation>Отправьте карту {card} в дом.</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>валета</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>дамы</translation>
    </message>
    <message>
        <source>King</source>
        <translation>короля</translation>
    </message>
    <message>
        <source>Just play</source>
        <translation>Просто играть</translation>
    </message>
    <message>
        <source>Your last game could no longer be won.</source>
        <translation>Прошлую партию уже нельзя было выиграть.</translation>
    </message>
    <message>
        <source>Your last game was as good as won, so it counts as a win.</source>
        <translation>Прошлая партия была почти выиграна и засчитана как победа.</translation>
    </message>
    <message>
        <source>Another program is using the file</source>
        <translation>Файл занят другой программой</translation>
    </message>
    <message>
        <source>Careful: that uses up the last free {rank}. The {card} may still need one.</source>
        <extracomment>{rank} is such as &quot;8&quot; or &quot;Queen&quot;.</extracomment>
        <translation>Осторожно: свободных карт ранга {rank} не останется. Карте {card} такая ещё может понадобиться.</translation>
    </message>
    <message>
        <source>Replace {file}?</source>
        <translation>Заменить {file}?</translation>
    </message>
    <message>
        <source>Replace</source>
        <comment>a button: write over a file</comment>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>There is already a file with that name.</source>
        <translation>Файл с таким именем уже есть.</translation>
    </message>
    <message>
        <source>Getting better</source>
        <extracomment>This and the next two say how the player&apos;s latest games compare with earlier ones.</extracomment>
        <translation>Стало лучше</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Без явных перемен</translation>
    </message>
    <message>
        <source>Slipping</source>
        <translation>Стало хуже</translation>
    </message>
    <message>
        <source>Too few games to tell yet</source>
        <translation>Партий пока слишком мало</translation>
    </message>
    <message>
        <source>Before</source>
        <comment>earlier games</comment>
        <translation>Раньше</translation>
    </message>
    <message>
        <source>Now</source>
        <comment>the latest games</comment>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>One for a win, two without help, and three within par.</source>
        <translation>Одна за победу, две — без помощи, три — если не хуже эталона.</translation>
    </message>
    <message>
        <source>Stars earned</source>
        <translation>Получено звёзд</translation>
    </message>
    <message>
        <source>Not rated</source>
        <extracomment>Games whose difficulty is not known.</extracomment>
        <translation>Без оценки</translation>
    </message>
    <message>
        <source>Results by difficulty</source>
        <translation>Результаты по сложности</translation>
    </message>
    <message>
        <source>{won} of {played} won</source>
        <translation>Побед: {won} из {played}</translation>
    </message>
    <message>
        <source>Practice level: {level} of 100</source>
        <translation>Уровень в практике: {level} из 100</translation>
    </message>
    <message>
        <source>Careful</source>
        <extracomment>One short word on a card, where a move would use up the last free card of a rank.</extracomment>
        <translation>Риск</translation>
    </message>
    <message>
        <source>Before a card goes up, check that no other card still needs it.</source>
        <translation>Отправляя карту в дом, проверьте, не нужна ли она другим.</translation>
    </message>
    <message>
        <source>Before you fill an empty column, see which card needs it most.</source>
        <translation>Занимая пустой столбец, посмотрите, какой карте он нужнее.</translation>
    </message>
    <message>
        <source>Before you cover a card, see what else needs it, and what lies under it.</source>
        <translation>Накрывая карту, посмотрите, кому ещё она нужна и что лежит под ней.</translation>
    </message>
    <message>
        <source>{harm} {need}</source>
        <extracomment>Two sentences: what a losing move does, and what had to happen. Only the space can change.</extracomment>
        <translation>{harm} {need}</translation>
    </message>
    <message>
        <source>{harm} {need} {start}</source>
        <extracomment>Three sentences. Only the spaces can change.</extracomment>
        <translation>{harm} {need} {start}</translation>
    </message>
    <message>
        <source>First send the {card} up.</source>
        <extracomment>This and the next two are a third sentence, which tells the first move of a better way.</extracomment>
        <translation>Сначала отправьте карту {card} в дом.</translation>
    </message>
    <message>
        <source>Start with {card} onto {target}.</source>
        <translation>Начните с хода {card} на {target}.</translation>
    </message>
    <message>
        <source>Start with the {card}.</source>
        <translation>Начните с карты {card}.</translation>
    </message>
    <message>
        <source>The {moved} takes an empty column that you cannot spare.</source>
        <translation>Карта {moved} занимает пустой столбец, без которого не обойтись.</translation>
    </message>
    <message>
        <source>The {moved} takes the only empty column.</source>
        <translation>Карта {moved} занимает единственный пустой столбец.</translation>
    </message>
    <message>
        <source>The {moved} goes up too soon.</source>
        <translation>Карта {moved} уходит в дом слишком рано.</translation>
    </message>
    <message>
        <source>The {moved} goes up, but you cannot spare that {rank}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King.</extracomment>
        <translation>{moved} уходит в дом, но без этой карты ранга {rank} не обойтись.</translation>
    </message>
    <message>
        <source>The {moved} takes the last free {rank}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King.</extracomment>
        <translation>{moved} занимает последнюю свободную карту ранга {rank}.</translation>
    </message>
    <message>
        <source>The {moved} takes a free {rank} that you cannot spare.</source>
        <translation>{moved} занимает свободную карту ранга {rank}, без которой не обойтись.</translation>
    </message>
    <message>
        <source>The {card} will need it later.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>Это место позже понадобится карте {card}.</translation>
    </message>
    <message>
        <source>The {card} needs it first, to uncover another {rank}: the {goal}.</source>
        <extracomment>&quot;It&quot; is the card to move onto that the sentence before named.</extracomment>
        <translation>Сначала это место нужно карте {card}, чтобы открыть другую карту ранга {rank}: {goal}.</translation>
    </message>
    <message>
        <source>The {card} needs it first, to unblock the {goal}.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>Сначала это место нужно карте {card}, чтобы освободить карту {goal}.</translation>
    </message>
    <message>
        <source>The {card} needs it first, so that the {goal} can go up.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>Сначала это место нужно карте {card}, чтобы карта {goal} ушла в дом.</translation>
    </message>
    <message>
        <source>The {card} needs it first, to free the {goal} for another card.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>Сначала это место нужно карте {card}, чтобы открыть карту {goal} для другой.</translation>
    </message>
    <message>
        <source>The {card} needs it first, to empty a column for the {goal}.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>Сначала это место нужно карте {card}, чтобы освободить столбец для карты {goal}.</translation>
    </message>
    <message>
        <source>The {moved} is in the way there.</source>
        <translation>Там карта {moved} мешает.</translation>
    </message>
    <message>
        <source>The {moved} blocks a column that you need empty, for the {goal}.</source>
        <translation>Карта {moved} занимает столбец, который нужен пустым для карты {goal}.</translation>
    </message>
    <message>
        <source>The {moved} buries the {goal}, which another card needs.</source>
        <translation>{moved} закрывает карту {goal}, которая нужна другой.</translation>
    </message>
    <message>
        <source>The {moved} buries the {goal}, and has no other free {rank} to move to.</source>
        <translation>{moved} закрывает карту {goal}, а уйти некуда: других свободных карт ранга {rank} нет.</translation>
    </message>
    <message>
        <source>The {moved} keeps the {goal} from going up.</source>
        <translation>{moved} не пускает карту {goal} в дом.</translation>
    </message>
    <message>
        <source>The {card} has to go up first.</source>
        <translation>Сначала карта {card} должна уйти в дом.</translation>
    </message>
    <message>
        <source>The {card} has to move away first.</source>
        <translation>Сначала нужно убрать карту {card}.</translation>
    </message>
    <message>
        <source>The {card} moved in time.</source>
        <translation>Карта {card} ушла вовремя.</translation>
    </message>
    <message>
        <source>The {card} moved in time, so you can still dig out the {goal}.</source>
        <translation>Карта {card} ушла вовремя, и карту {goal} ещё можно откопать.</translation>
    </message>
    <message>
        <source>The {card} moved in time, and the {goal} is free.</source>
        <translation>Карта {card} ушла вовремя, и карта {goal} свободна.</translation>
    </message>
    <message>
        <source>Before you use the last free card of a rank, look for another.</source>
        <translation>Прежде чем занять последнюю свободную карту ранга, поищите другую.</translation>
    </message>
    <message>
        <source>Before you dig, find a place for every card that is in the way.</source>
        <translation>Прежде чем копать, найдите место каждой мешающей карте.</translation>
    </message>
    <message>
        <source>Before you cover a card, check that it will not have to move.</source>
        <translation>Накрывая карту, проверьте, не придётся ли ею ходить.</translation>
    </message>
    <message>
        <source>Before you move a card, ask which card that frees.</source>
        <translation>Перед ходом подумайте, какую карту он освободит.</translation>
    </message>
    <message>
        <source>The {moved} is the last free {rank}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King.</extracomment>
        <translation>{moved} — последняя свободная карта ранга {rank}.</translation>
    </message>
    <message numerus="yes">
        <source>But you can uncover another in %n move(s): the {card}.</source>
        <extracomment>&quot;Another&quot; is another card of the rank that the sentence before named.</extracomment>
        <translation>
            <numerusform>Но за %n ход можно открыть другую: {card}.</numerusform>
            <numerusform>Но за %n хода можно открыть другую: {card}.</numerusform>
            <numerusform>Но за %n ходов можно открыть другую: {card}.</numerusform>
        </translation>
    </message>
    <message>
        <source>But the {cover} can move, and uncover another: the {card}.</source>
        <extracomment>&quot;Another&quot; is another card of the rank that the sentence before named.</extracomment>
        <translation>Но карта {cover} может уйти и открыть другую: {card}.</translation>
    </message>
    <message>
        <source>The {moved} covers the {card}.</source>
        <translation>{moved} накрывает карту {card}.</translation>
    </message>
    <message>
        <source>The {moved} takes an empty column.</source>
        <translation>Карта {moved} занимает пустой столбец.</translation>
    </message>
    <message>
        <source>The {moved} takes the {card}.</source>
        <extracomment>One card is put on another.</extracomment>
        <translation>{moved} занимает карту {card}.</translation>
    </message>
    <message>
        <source>The short way needs the {card} to get off the {goal}.</source>
        <translation>На коротком пути карта {card} должна уйти с карты {goal}.</translation>
    </message>
    <message>
        <source>The short way sends the {card} straight up.</source>
        <translation>На коротком пути карта {card} сразу идёт в дом.</translation>
    </message>
    <message>
        <source>The short way needs the {card} to move.</source>
        <translation>На коротком пути нужно переложить карту {card}.</translation>
    </message>
    <message>
        <source>The short way keeps that place for the {card}, which covers the {goal}.</source>
        <extracomment>&quot;That place&quot; is the card to move onto, or the column, that the sentence before named.</extracomment>
        <translation>На коротком пути это место нужно карте {card}, закрывающей карту {goal}.</translation>
    </message>
    <message>
        <source>The short way keeps that place for the {card}.</source>
        <extracomment>&quot;That place&quot; is the card to move onto, or the column, that the sentence before named.</extracomment>
        <translation>На коротком пути это место нужно карте {card}.</translation>
    </message>
    <message>
        <source>The short way leaves the {card} where it is.</source>
        <translation>На коротком пути карта {card} остаётся на месте.</translation>
    </message>
    <message>
        <source>The short way does not start with this move of the {card}.</source>
        <translation>Короткий путь начинается не с этого хода картой {card}.</translation>
    </message>
    <message>
        <source>The {card} went onto the {first}.</source>
        <translation>Карта {card} легла на карту {first}.</translation>
    </message>
    <message>
        <source>The {card} went to an empty column.</source>
        <translation>Карта {card} ушла в пустой столбец.</translation>
    </message>
    <message>
        <source>The {card} went onto the {first}, and back again.</source>
        <translation>Карта {card} легла на карту {first} и вернулась.</translation>
    </message>
    <message>
        <source>The {card} went onto the {first}, then onto the {second}.</source>
        <translation>Карта {card} легла на карту {first}, затем на карту {second}.</translation>
    </message>
    <message numerus="yes">
        <source>The {card} moved %n time(s).</source>
        <translation>
            <numerusform>Карта {card} ходила %n раз.</numerusform>
            <numerusform>Карта {card} ходила %n раза.</numerusform>
            <numerusform>Карта {card} ходила %n раз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It needed only %n move(s).</source>
        <extracomment>&quot;It&quot; is a card, here and in the texts that begin &quot;It could have&quot;.</extracomment>
        <translation>
            <numerusform>Ей хватило бы %n хода.</numerusform>
            <numerusform>Ей хватило бы %n ходов.</numerusform>
            <numerusform>Ей хватило бы %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>It could have waited, and gone straight up.</source>
        <translation>Она могла подождать и сразу уйти в дом.</translation>
    </message>
    <message>
        <source>It could have gone straight up.</source>
        <translation>Она могла сразу уйти в дом.</translation>
    </message>
    <message>
        <source>It could have waited, and moved once, to an empty column.</source>
        <translation>Она могла подождать и одним ходом уйти в пустой столбец.</translation>
    </message>
    <message>
        <source>It could have moved once, to an empty column.</source>
        <translation>Она могла одним ходом уйти в пустой столбец.</translation>
    </message>
    <message>
        <source>It could have waited, and moved once, onto the {card}.</source>
        <translation>Она могла подождать и одним ходом лечь на карту {card}.</translation>
    </message>
    <message>
        <source>It could have moved once, onto the {card}.</source>
        <translation>Она могла одним ходом лечь на карту {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Your friend won with %n move(s) in {time}.</source>
        <extracomment>This and the next three tell of a result that a friend shared. {time} is such as 3:07.</extracomment>
        <translation>
            <numerusform>Ваш друг выиграл за %n ход, время — {time}.</numerusform>
            <numerusform>Ваш друг выиграл за %n хода, время — {time}.</numerusform>
            <numerusform>Ваш друг выиграл за %n ходов, время — {time}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your friend won with %n move(s).</source>
        <translation>
            <numerusform>Ваш друг выиграл за %n ход.</numerusform>
            <numerusform>Ваш друг выиграл за %n хода.</numerusform>
            <numerusform>Ваш друг выиграл за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your friend won in {time}.</source>
        <translation>Ваш друг выиграл за {time}.</translation>
    </message>
    <message>
        <source>Your friend won this deal.</source>
        <translation>Ваш друг выиграл этот расклад.</translation>
    </message>
    <message>
        <source>You were faster, and took fewer moves!</source>
        <translation>Вы быстрее, и ходов у вас меньше!</translation>
    </message>
    <message>
        <source>You took fewer moves!</source>
        <translation>У вас меньше ходов!</translation>
    </message>
    <message>
        <source>You took as many moves, and were faster!</source>
        <translation>Ходов столько же, но вы быстрее!</translation>
    </message>
    <message>
        <source>You took just as many moves.</source>
        <translation>У вас столько же ходов.</translation>
    </message>
    <message>
        <source>You were faster, but took more moves.</source>
        <translation>Вы быстрее, но ходов у вас больше.</translation>
    </message>
    <message>
        <source>You took more moves this time.</source>
        <translation>На этот раз у вас больше ходов.</translation>
    </message>
    <message>
        <source>{path} is damaged.</source>
        <translation>Файл {path} повреждён.</translation>
    </message>
    <message>
        <source>{path} is missing.</source>
        <translation>Файл {path} не найден.</translation>
    </message>
    <message>
        <source>{path} is from a newer version of the game.</source>
        <translation>Файл {path} создан более новой версией игры.</translation>
    </message>
    <message>
        <source>{path} is damaged, or from a newer version of the game.</source>
        <translation>Файл {path} повреждён или создан более новой версией игры.</translation>
    </message>
    <message>
        <source>{cause}: {path}</source>
        <extracomment>{cause} is such as &quot;Permission denied&quot;.</extracomment>
        <translation>{cause}: {path}</translation>
    </message>
    <message>
        <source>Play another game</source>
        <extracomment>This and the next are headings above buttons.</extracomment>
        <translation>Сыграть другую партию</translation>
    </message>
    <message>
        <source>Keep or share this game</source>
        <translation>Сохранить партию или поделиться ею</translation>
    </message>
    <message>
        <source>Your games are not being saved…</source>
        <translation>Партии не сохраняются…</translation>
    </message>
    <message>
        <source>Your games are not being backed up…</source>
        <translation>Резервная копия не создаётся…</translation>
    </message>
    <message>
        <source>Your settings are not being saved…</source>
        <translation>Настройки не сохраняются…</translation>
    </message>
    <message>
        <source>With help</source>
        <extracomment>Said in the bar of a game in which the coach has helped.</extracomment>
        <translation>С помощью</translation>
    </message>
    <message>
        <source>The coach has helped with this deal, so a win earns one star.</source>
        <translation>Тренер помог с этим раскладом, поэтому за победу — одна звезда.</translation>
    </message>
</context>
</TS>
