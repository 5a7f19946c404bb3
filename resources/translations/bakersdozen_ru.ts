<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>No card that the {card} could move onto is free, and every column holds a stuck card.</source>
        <translation>Нет свободной карты, на которую может лечь {card}, а в каждом столбце есть застрявшая.</translation>
    </message>
    <message>
        <source>There is no card for the {card} to move onto.</source>
        <translation>Нет карты, на которую может лечь {card}.</translation>
    </message>
    <message>
        <source>The {card} could only move onto the {parent}, which lies beneath the {cover}.</source>
        <translation>{card} может лечь только на карту {parent}, но та лежит под картой {cover}.</translation>
    </message>
    <message>
        <source>Every card that the {card} could move onto ({parents}) is under a stuck one ({covers}).</source>
        <translation>Все карты ({parents}), на которые может лечь {card}, лежат под застрявшими ({covers}).</translation>
    </message>
    <message>
        <source>The {card} cannot move before the {cover} does.</source>
        <translation>{card} не сдвинется с места, пока не уйдёт {cover}.</translation>
    </message>
    <message>
        <source>If the {card} moves, the {other} never can.</source>
        <translation>Если сдвинется {card}, то {other} останется на месте навсегда.</translation>
    </message>
    <message>
        <source>The game is lost even if the {card} finds a place to go.</source>
        <translation>Партия проиграна, даже если {card} найдёт себе место.</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low}, which lies beneath it.</source>
        <translation>Карта {card} не уйдёт в дом раньше, чем {low}, а {low} лежит под ней.</translation>
    </message>
    <message>
        <source>The game is lost even if the {card} goes up.</source>
        <translation>Партия проиграна, даже если {card} уйдёт в дом.</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low}, which lies beneath the {cover}.</source>
        <translation>{card} не уйдёт в дом раньше, чем {low}, а {low} лежит под картой {cover}.</translation>
    </message>
    <message>
        <source>Suppose the {card} goes up.</source>
        <translation>Допустим, {card} уходит в дом.</translation>
    </message>
    <message>
        <source>Suppose the {card} moves to an empty column.</source>
        <translation>Допустим, {card} переходит в пустой столбец.</translation>
    </message>
    <message>
        <source>Suppose the {card} moves onto the {parent}.</source>
        <translation>Допустим, {card} ложится на карту {parent}.</translation>
    </message>
    <message>
        <source>Free Aces and Twos first.</source>
        <translation>Сначала освобождайте тузы и двойки.</translation>
    </message>
    <message>
        <source>Cover the card you will need last.</source>
        <translation>Накрывайте карту, нужную позже всех.</translation>
    </message>
    <message>
        <source>Keep a card that another still needs.</source>
        <translation>Берегите карту, нужную другой.</translation>
    </message>
    <message>
        <source>Check before you dig.</source>
        <translation>Сначала просчитайте ходы.</translation>
    </message>
    <message>
        <source>The {card} now lies over the {low}, which has to go up before it.</source>
        <translation>Теперь {card} лежит над картой {low}, а та должна уйти в дом раньше.</translation>
    </message>
    <message>
        <source>The {card} buried the {other}, which had to move out of the way first.</source>
        <translation>Карта {card} перекрыла карту {other}, которую сначала нужно было убрать.</translation>
    </message>
    <message>
        <source>The {card} buried the {low}, which has to go up before the {other}.</source>
        <translation>Карта {card} перекрыла карту {low}, а та должна уйти в дом раньше, чем {other}.</translation>
    </message>
    <message>
        <source>The {card} blocked the way to the {parent}, leaving the {other} no card to move onto.</source>
        <translation>Карта {card} закрыла путь к карте {parent}, и карте {other} больше не на что лечь.</translation>
    </message>
    <message>
        <source>The {card} blocked the way to the {parent}, which the {other} could have moved onto.</source>
        <translation>Карта {card} закрыла путь к карте {parent}, на которую могла лечь карта {other}.</translation>
    </message>
    <message>
        <source>The {card} filled an empty column that the {other} could have used.</source>
        <translation>Карта {card} заняла пустой столбец, куда могла перейти карта {other}.</translation>
    </message>
    <message>
        <source>The {card} went up too soon: it was the last free card for the {other} to move onto.</source>
        <translation>{card} уходит в дом слишком рано: это была последняя свободная карта, на которую ложится {other}.</translation>
    </message>
    <message>
        <source>The {card} went up too soon: the {other} could have moved onto it.</source>
        <translation>Карта {card} ушла в дом слишком рано: на неё могла лечь карта {other}.</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}, the last free card for the {other} to move onto.</source>
        <translation>Карта {card} накрыла карту {parent}&#xa0;— последнюю свободную, на которую ложится {other}.</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}, which the {other} could have moved onto.</source>
        <translation>Карта {card} накрыла карту {parent}, на которую могла лечь карта {other}.</translation>
    </message>
    <message>
        <source>The {card} took the last free place for the {other}.</source>
        <translation>Карта {card} заняла последнее свободное место для карты {other}.</translation>
    </message>
    <message>
        <source>Wherever the {other} goes instead, the {low} stays trapped beneath the {card}.</source>
        <translation>Куда бы теперь ни пошла карта {other}, {low} останется взаперти под картой {card}.</translation>
    </message>
    <message>
        <source>The {low} is trapped beneath the {card}, which can never move.</source>
        <translation>{low} взаперти под картой {card}, а та никогда не сдвинется.</translation>
    </message>
    <message>
        <source>Every card that the {card} could move onto is trapped.</source>
        <translation>Все карты, на которые может лечь {card}, заперты.</translation>
    </message>
    <message>
        <source>The only card that the {card} could move onto, the {parent}, is trapped.</source>
        <translation>{card} может лечь только на карту {parent}, но та заперта.</translation>
    </message>
    <message>
        <source>Now the {card} traps the {parent}, so the {other} can never get off the {low}.</source>
        <translation>Теперь {card} запирает карту {parent}, поэтому {other} никогда не сойдёт с карты {low}.</translation>
    </message>
    <message>
        <source>Now the {card} can never move: it cannot go up before the {low}, which is trapped.</source>
        <translation>Теперь {card} никогда не сдвинется: в дом сначала должна уйти карта {low}, а она заперта.</translation>
    </message>
    <message>
        <source>Whatever you play, the {card} or the {other} will be left with nowhere to go.</source>
        <translation>Как ни играй, {card} или {other} останется без хода.</translation>
    </message>
    <message>
        <source>Whatever you play, the {card}, the {second} or the {third} will have nowhere to go.</source>
        <translation>Как ни играй, {card}, {second} или {third} останется без хода.</translation>
    </message>
    <message numerus="yes">
        <source>Whatever you play, %n card(s) will stay in one another&apos;s way.</source>
        <translation>
            <numerusform>Как ни играй, карты (их %n) так и будут мешать друг другу.</numerusform>
            <numerusform>Как ни играй, %n карты так и будут мешать друг другу.</numerusform>
            <numerusform>Как ни играй, %n карт так и будут мешать друг другу.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now the {card} can never move, and the {low} is trapped beneath it.</source>
        <translation>Теперь карта {card} никогда не сдвинется, и {low} останется под ней взаперти.</translation>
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
        <translation>{target} не является свободной картой другого столбца.</translation>
    </message>
    <message>
        <source>The {card} cannot go on the {target}: it needs a card one rank higher.</source>
        <translation>{card} не ложится на карту {target}: нужна следующая по старшинству.</translation>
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
        <translation>{card} пока подождёт: сначала в дом должна уйти карта {target}.</translation>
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
        <source>The game is already running, but its window does not answer.</source>
        <translation>Игра уже запущена, но её окно не отвечает.</translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <translation>Это победный ход.</translation>
    </message>
    <message>
        <source>That frees the {card} for its foundation.</source>
        <translation>После этого {card} сможет уйти в дом.</translation>
    </message>
    <message>
        <source>That lets the {card} follow it to the foundation.</source>
        <translation>Следом в дом сможет уйти {card}.</translation>
    </message>
    <message>
        <source>That digs toward the {card}, which can soon go to its foundation.</source>
        <translation>Так вы подберётесь к карте {card}, и скоро она сможет уйти в дом.</translation>
    </message>
    <message>
        <source>No card is left that could move onto the {card}.</source>
        <translation>На карту {card} больше нечего класть.</translation>
    </message>
    <message>
        <source>You can win without moving any more cards onto the {card}.</source>
        <translation>Можно выиграть, больше ничего не кладя на карту {card}.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, so that the {other} can move onto it.</source>
        <translation>Так освободится карта {card}, и на неё сможет лечь {other}.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, so that it can move too.</source>
        <translation>Так освободится карта {card}, и её тоже можно будет переложить.</translation>
    </message>
    <message>
        <source>That empties a column for the {card}.</source>
        <translation>Так освободится столбец для карты {card}.</translation>
    </message>
    <message>
        <source>That uncovers the {card}.</source>
        <translation>Так освободится {card}.</translation>
    </message>
    <message>
        <source>That empties its column.</source>
        <translation>Так освободится столбец.</translation>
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
        <source>The game&apos;s own file {name} is missing. Install the game again.</source>
        <translation>Не найден файл игры {name}. Установите игру заново.</translation>
    </message>
    <message>
        <source>This data was exported by a newer version. Update to import it.</source>
        <translation>Эти данные экспортированы из более новой версии. Чтобы импортировать их, обновите игру.</translation>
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
        <source>%n undo(s)</source>
        <extracomment>This and the following stand in a line such as &quot;Hard · 2 hints · 5 undos&quot;.</extracomment>
        <translation>
            <numerusform>%n отмена</numerusform>
            <numerusform>%n отмены</numerusform>
            <numerusform>%n отмен</numerusform>
        </translation>
    </message>
    <message>
        <source>par {par}</source>
        <extracomment>As in golf: the number of moves in a short win of the deal.</extracomment>
        <translation>норма {par}</translation>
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
        <extracomment>A use of &quot;Can I still win?&quot;.</extracomment>
        <translation>
            <numerusform>%n проверка</numerusform>
            <numerusform>%n проверки</numerusform>
            <numerusform>%n проверок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rewind(s)</source>
        <translation>
            <numerusform>%n откат</numerusform>
            <numerusform>%n отката</numerusform>
            <numerusform>%n откатов</numerusform>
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
        <translation>с помощью тренера</translation>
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
        <translation>{card} на {target}</translation>
    </message>
    <message>
        <source>{phrase}.</source>
        <extracomment>A move (&quot;8♥ onto 9♣&quot;) or a game&apos;s name as a sentence of its own. Only the stop can change.</extracomment>
        <translation>{phrase}.</translation>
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
        <translation>Позиция из файла</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>Practice: {deal}</source>
        <extracomment>{deal} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>Тренировка: {deal}</translation>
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
        <source>{name}: {value}</source>
        <extracomment>Such as &quot;Best time: 3:07&quot;. Only the punctuation can change.</extracomment>
        <translation>{name}: {value}</translation>
    </message>
    <message numerus="yes">
        <source>This game will count as a loss, and end your streak of %n win(s).</source>
        <translation>
            <numerusform>Эта партия будет засчитана как поражение и прервёт вашу серию из %n победы.</numerusform>
            <numerusform>Эта партия будет засчитана как поражение и прервёт вашу серию из %n побед.</numerusform>
            <numerusform>Эта партия будет засчитана как поражение и прервёт вашу серию из %n побед.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game will count as a loss.</source>
        <translation>Эта партия будет засчитана как поражение.</translation>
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
        <translation>Неизвестно</translation>
    </message>
    <message>
        <source>The next daily deal is in {hours} h {minutes} min.</source>
        <translation>Следующий расклад дня&#xa0;— через {hours} ч {minutes} мин.</translation>
    </message>
    <message>
        <source>The classic deck is in use instead.</source>
        <translation>Вместо неё используется классическая колода.</translation>
    </message>
    <message>
        <source>That deck cannot be used.</source>
        <translation>Эту колоду использовать нельзя.</translation>
    </message>
    <message>
        <source>Looking for the last winnable position…</source>
        <translation>Ищу последнюю выигрышную позицию…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Думаю…</translation>
    </message>
    <message>
        <source>This game is lost. A move that is left: {move}.</source>
        <translation>Партия проиграна. Ещё возможен ход: {move}.</translation>
    </message>
    <message>
        <source>Unproved, by rule of thumb: {move}.</source>
        <translation>Совет навскидку, без гарантии: {move}.</translation>
    </message>
    <message>
        <source>This game is lost. This only goes in circles: {move}.</source>
        <translation>Партия проиграна. Этот ход лишь ведёт по кругу: {move}.</translation>
    </message>
    <message>
        <source>This game is lost: no move is left.</source>
        <translation>Партия проиграна: ходов больше нет.</translation>
    </message>
    <message>
        <source>{key} plays it.</source>
        <extracomment>{key} is a key of the keyboard; &quot;it&quot; is the hinted move.</extracomment>
        <translation>{key}&#xa0;— сделать ход.</translation>
    </message>
    <message>
        <source>Yes: this game can still be won.</source>
        <translation>Да, эту партию ещё можно выиграть.</translation>
    </message>
    <message>
        <source>No: this game can no longer be won.</source>
        <translation>Нет, эту партию уже не выиграть.</translation>
    </message>
    <message>
        <source>Not sure: the solver found no win, and no proof of a loss.</source>
        <translation>Неизвестно: не найдено ни выигрыша, ни доказательства проигрыша.</translation>
    </message>
    <message>
        <source>This deal could not be won from the start.</source>
        <translation>Этот расклад не сходился с самого начала.</translation>
    </message>
    <message>
        <source>Not sure: no earlier position was proved winnable.</source>
        <translation>Неизвестно: ни для одной из прежних позиций выигрыш не доказан.</translation>
    </message>
    <message>
        <source>No need to rewind: this game can still be won.</source>
        <translation>Откат не нужен: эту партию ещё можно выиграть.</translation>
    </message>
    <message numerus="yes">
        <source>Went back %n move(s). From here the game can be won.</source>
        <translation>
            <numerusform>Откат на %n ход. Отсюда можно выиграть.</numerusform>
            <numerusform>Откат на %n хода. Отсюда можно выиграть.</numerusform>
            <numerusform>Откат на %n ходов. Отсюда можно выиграть.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}.</source>
        <translation>Повреждённый файл сохранён как {path}.</translation>
    </message>
    <message>
        <source>Your data is from a newer version of the game.</source>
        <translation>Ваши данные записаны более новой версией игры.</translation>
    </message>
    <message>
        <source>You can play, but nothing will be saved, so that {path} stays as it is.</source>
        <translation>Играть можно, но ничего не будет сохраняться, чтобы не изменить {path}.</translation>
    </message>
    <message>
        <source>Some of your data could not be read.</source>
        <translation>Часть ваших данных не удалось прочитать.</translation>
    </message>
    <message>
        <source>You can play, but nothing will be saved until {path} can be read at start.</source>
        <translation>Играть можно, но ничего не будет сохраняться, пока при запуске не удастся прочитать {path}.</translation>
    </message>
    <message>
        <source>Your saved game was damaged, so here is a new deal.</source>
        <translation>Сохранённая партия была повреждена, поэтому начата новая.</translation>
    </message>
    <message>
        <source>Your saved game was damaged, and has been restored.</source>
        <translation>Сохранённая партия была повреждена, но её удалось восстановить.</translation>
    </message>
    <message>
        <source>Your settings were damaged. Those that could be read are in use.</source>
        <translation>Настройки были повреждены. Действуют те, что удалось прочитать.</translation>
    </message>
    <message>
        <source>Your statistics were damaged, and have been rebuilt from your history.</source>
        <translation>Статистика была повреждена и пересчитана по истории партий.</translation>
    </message>
    <message>
        <source>Your history was damaged. Every game that could be read has been kept.</source>
        <translation>История была повреждена. Все партии, которые удалось прочитать, сохранены.</translation>
    </message>
    <message>
        <source>Your history of past games is missing.</source>
        <translation>История партий не найдена.</translation>
    </message>
    <message>
        <source>Your statistics are safe, and a new history starts at {path}.</source>
        <translation>Статистика цела, а новая история будет вестись в файле {path}.</translation>
    </message>
    <message>
        <source>Your history was damaged or missing, and has been restored.</source>
        <translation>История была повреждена или пропала, но её удалось восстановить.</translation>
    </message>
    <message>
        <source>No game was lost.</source>
        <translation>Все партии на месте.</translation>
    </message>
    <message>
        <source>Your best results were damaged, and have been rebuilt from your history.</source>
        <translation>Ваши рекорды были повреждены и восстановлены по истории партий.</translation>
    </message>
    <message>
        <source>Your puzzle progress was damaged. All that could be read has been kept.</source>
        <translation>Данные о решённых задачах были повреждены. Всё, что удалось прочитать, сохранено.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>Сохранение снова работает.</translation>
    </message>
    <message>
        <source>{cause}: {path}

You can play on. Saving resumes as soon as it can.</source>
        <translation>{cause}: {path}

Можно играть дальше. Сохранение возобновится при первой возможности.</translation>
    </message>
    <message>
        <source>Your game cannot be saved just now.</source>
        <translation>Сейчас не удаётся сохранить партию.</translation>
    </message>
    <message>
        <source>Start a new game?</source>
        <translation>Начать новую партию?</translation>
    </message>
    <message>
        <source>Start a new game of {rules}?</source>
        <translation>Начать новую партию в варианте «{rules}»?</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая партия</translation>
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
        <source>Open this game?</source>
        <translation>Открыть эту партию?</translation>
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
        <translation>Эта партия вас подождёт, её таймер будет остановлен.</translation>
    </message>
    <message>
        <source>Another game is waiting: {name}.</source>
        <extracomment>{name} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>Вас ждёт другая партия: {name}.</translation>
    </message>
    <message>
        <source>It will count as a loss.</source>
        <translation>Она будет засчитана как поражение.</translation>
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
        <source>Nothing to auto-finish: no free card is next on its foundation.</source>
        <translation>Собирать нечего: ни одна свободная карта пока не идёт в дом.</translation>
    </message>
    <message>
        <source>Auto-finish keeps the {card}: the {lower} may need it.</source>
        <translation>Автосбор оставляет карту {card}: она может понадобиться карте {lower}.</translation>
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
        <source>Go on with the imported game in progress?</source>
        <translation>Продолжить импортированную неоконченную партию?</translation>
    </message>
    <message>
        <source>Imported. Games new to your history: {count}.</source>
        <translation>Импорт завершён. Новых партий в истории: {count}.</translation>
    </message>
    <message>
        <source>This game can no longer be won.</source>
        <translation>Эту партию уже не выиграть.</translation>
    </message>
    <message>
        <source>Enter plays it.</source>
        <extracomment>The Enter key makes the move that is shown.</extracomment>
        <translation>Enter&#xa0;— сделать ход.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё попытка</translation>
    </message>
    <message>
        <source>Tip: {tip}</source>
        <translation>Совет. {tip}</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>А если…</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>a button: the next choice</comment>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Other moves</source>
        <translation>Другие ходы</translation>
    </message>
    <message>
        <source>Here you played the losing move: {move}.</source>
        <translation>Здесь вы сделали проигрышный ход: {move}.</translation>
    </message>
    <message>
        <source>Choice {number} of {count}.</source>
        <translation>Возможность {number} из {count}.</translation>
    </message>
    <message>
        <source>Played first: {moves}.</source>
        <extracomment>{moves} lists the moves that lead to the position on show.</extracomment>
        <translation>Перед этим: {moves}.</translation>
    </message>
    <message>
        <source>Show a better move</source>
        <translation>Как стоило пойти</translation>
    </message>
    <message>
        <source>The solver found no better move in time.</source>
        <translation>За отведённое время хода лучше не нашлось.</translation>
    </message>
    <message>
        <source>Move {number} lost the game.</source>
        <translation>Ход {number} привёл к проигрышу.</translation>
    </message>
    <message>
        <source>Move {number} lost the game: {move}.</source>
        <translation>Ход {number} привёл к проигрышу: {move}.</translation>
    </message>
    <message>
        <source>From here the game cannot be won.</source>
        <translation>Отсюда партию не выиграть.</translation>
    </message>
    <message>
        <source>Also losing: {moves}.</source>
        <translation>Тоже проигрывают: {moves}.</translation>
    </message>
    <message>
        <source>Every other move was safe.</source>
        <translation>Все остальные ходы были безопасны.</translation>
    </message>
    <message>
        <source>Safe: {moves}.</source>
        <extracomment>{moves} lists moves after which the game can still be won.</extracomment>
        <translation>Безопасно: {moves}.</translation>
    </message>
    <message>
        <source>Not sure: {moves}.</source>
        <translation>Неизвестно: {moves}.</translation>
    </message>
    <message>
        <source>Cards with a padlock are stuck: point at one, or press ↓, to see why.</source>
        <translation>Карты с замком застряли. Наведите на любую или нажмите ↓, чтобы узнать почему.</translation>
    </message>
    <message>
        <source>No short reason was found.</source>
        <translation>Короткого объяснения не нашлось.</translation>
    </message>
    <message>
        <source>Back to the game.</source>
        <translation>Игра продолжается.</translation>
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
        <source>Paused. The clock is stopped.</source>
        <translation>Пауза. Таймер остановлен.</translation>
    </message>
    <message>
        <source>Press {key} to go on.</source>
        <translation>Чтобы продолжить, нажмите {key}.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Click or tap to go on</source>
        <translation>Нажмите, чтобы продолжить</translation>
    </message>
    <message>
        <source>All cards are up</source>
        <extracomment>A headline: every card is on its foundation.</extracomment>
        <translation>Все карты собраны</translation>
    </message>
    <message>
        <source>This game was won.</source>
        <translation>Эта партия выиграна.</translation>
    </message>
    <message>
        <source>This game is over, and no longer counts.</source>
        <translation>Эта партия окончена и больше не идёт в зачёт.</translation>
    </message>
    <message>
        <source>All cards are up, but this game counted as a loss.</source>
        <translation>Все карты собраны, но партия засчитана как поражение.</translation>
    </message>
    <message>
        <source>Dead end: no move is left.</source>
        <translation>Тупик: ходов больше нет.</translation>
    </message>
    <message>
        <source>Dead end: the only moves go in circles.</source>
        <translation>Тупик: оставшиеся ходы ведут по кругу.</translation>
    </message>
    <message>
        <source>Every card can now go to its foundation.</source>
        <translation>Теперь все карты могут уйти в дом.</translation>
    </message>
    <message>
        <source>Drag an uncovered card onto any card one rank higher. Build each suit up from its Ace on the foundations.</source>
        <translation>Перетащите ненакрытую карту на следующую по старшинству. Собирайте каждую масть в её доме, начиная с туза.</translation>
    </message>
    <message>
        <source>Practice: it does not count.</source>
        <translation>Тренировка: не идёт в зачёт.</translation>
    </message>
    <message>
        <source>The daily deal for {day}.</source>
        <translation>Расклад дня ({day}).</translation>
    </message>
    <message>
        <source>Your best on this deal: {best}.</source>
        <extracomment>{best} is such as &quot;71 moves · 3:07&quot;.</extracomment>
        <translation>Ваш рекорд в этом раскладе: {best}.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>You beat par!</source>
        <translation>Лучше нормы!</translation>
    </message>
    <message>
        <source>You matched par!</source>
        <translation>Точно в норму!</translation>
    </message>
    <message>
        <source>Your fewest moves on this deal</source>
        <translation>Ваш рекорд по ходам в этом раскладе</translation>
    </message>
    <message>
        <source>Your best time</source>
        <translation>Ваше лучшее время</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n победа подряд</numerusform>
            <numerusform>%n победы подряд</numerusform>
            <numerusform>%n побед подряд</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %n day(s)</source>
        <extracomment>Days in a row on which the daily deal was won.</extracomment>
        <translation>
            <numerusform>Серия: %n день подряд</numerusform>
            <numerusform>Серия: %n дня подряд</numerusform>
            <numerusform>Серия: %n дней подряд</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won in {time}, with %n move(s).</source>
        <extracomment>{time} is such as 3:07.</extracomment>
        <translation>
            <numerusform>Вы выиграли за {time}, сделав %n ход.</numerusform>
            <numerusform>Вы выиграли за {time}, сделав %n хода.</numerusform>
            <numerusform>Вы выиграли за {time}, сделав %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Today&apos;s deal is ready.</source>
        <translation>Расклад дня уже ждёт вас.</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>Начало партии.</translation>
    </message>
    <message>
        <source>Move {number} of {count}: {move}.</source>
        <translation>Ход {number} из {count}: {move}.</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation>Партия выиграна.</translation>
    </message>
    <message>
        <source>It can be won from here.</source>
        <translation>Отсюда можно выиграть.</translation>
    </message>
    <message>
        <source>It cannot be won from here.</source>
        <translation>Отсюда выиграть нельзя.</translation>
    </message>
    <message>
        <source>Not sure whether it can be won from here.</source>
        <translation>Неизвестно, можно ли отсюда выиграть.</translation>
    </message>
    <message>
        <source>Asking the coach counts as help.</source>
        <translation>Вопрос тренеру считается помощью.</translation>
    </message>
    <message>
        <source>From here you once went wrong, and then went back.</source>
        <translation>Здесь вы ошиблись, но потом вернулись назад.</translation>
    </message>
    <message>
        <source>No move of this game was a losing one.</source>
        <translation>В этой партии не было проигрышных ходов.</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Почему?</translation>
    </message>
    <message>
        <source>Mistake {number} of {count}.</source>
        <translation>Ошибка {number} из {count}.</translation>
    </message>
    <message>
        <source>You took this move back.</source>
        <translation>Этот ход вы взяли назад.</translation>
    </message>
    <message>
        <source>Finish this game or today&apos;s deal first.</source>
        <translation>Сначала закончите эту партию или расклад дня.</translation>
    </message>
    <message>
        <source>Won: {score}</source>
        <extracomment>{score} is such as &quot;3:07 · 71 moves&quot;. The player sends this line to a friend.</extracomment>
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
        <source>Repairing your history…</source>
        <translation>Восстановление истории…</translation>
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
        <source>The solver knows no win for this deal. The game goes on.</source>
        <translation>Решение этого расклада программе неизвестно. Партия продолжается.</translation>
    </message>
    <message>
        <source>Your game could last be won here, so the solution starts here.</source>
        <translation>Это последняя выигрышная позиция вашей партии, поэтому решение начинается с неё.</translation>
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
        <source>The translations were made by an AI model, and await review by native speakers.</source>
        <translation>Переводы выполнены ИИ-моделью и ещё не проверены носителями языка.</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Версия {version}</translation>
    </message>
    <message>
        <source>It uses no network: your games stay on this device.</source>
        <translation>Программа не выходит в сеть: ваши партии остаются на этом устройстве.</translation>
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
        <source>Won this month: {won} of {days}</source>
        <translation>Выиграно за месяц: {won} из {days}</translation>
    </message>
    <message>
        <source>Daily streak: {days}</source>
        <extracomment>Days in a row whose deal was won on the day.</extracomment>
        <translation>Серия дней: {days}</translation>
    </message>
    <message>
        <source>Best streak: {days}</source>
        <translation>Лучшая серия: {days}</translation>
    </message>
    <message>
        <source>Beside a day: moves over par, and time</source>
        <extracomment>Explains the two small figures beside a day, such as &quot;+3&quot; and &quot;4:12&quot;.</extracomment>
        <translation>Рядом с датой&#xa0;— ходы сверх нормы и время</translation>
    </message>
    <message>
        <source>Daily calendar</source>
        <translation>Календарь раскладов</translation>
    </message>
    <message>
        <source>Month complete</source>
        <extracomment>Said of a month in which every day&apos;s deal is won.</extracomment>
        <translation>Месяц пройден</translation>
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
        <source>Days</source>
        <translation>Дни</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation>Как менялась доля побед</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Партий пока нет</translation>
    </message>
    <message>
        <source>{rate} after game {number}</source>
        <translation>{rate} после партии {number}</translation>
    </message>
    <message>
        <source>Par is the number of moves in a short win. Win a game to compare.</source>
        <translation>Норма&#xa0;— число ходов в коротком решении. Выиграйте партию, чтобы сравнить.</translation>
    </message>
    <message>
        <source>Moves over par</source>
        <translation>Ходы сверх нормы</translation>
    </message>
    <message>
        <source>Winning times, in minutes</source>
        <translation>Время побед, в минутах</translation>
    </message>
    <message>
        <source>No wins yet</source>
        <translation>Побед пока нет</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in {minutes} min</source>
        <extracomment>A bar of the chart: wins that took this many whole minutes.</extracomment>
        <translation>
            <numerusform>%n победа за {minutes} мин</numerusform>
            <numerusform>%n победы за {minutes} мин</numerusform>
            <numerusform>%n побед за {minutes} мин</numerusform>
        </translation>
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
        <source>Lift a covered card into full view.</source>
        <translation>Приподнять накрытую карту, чтобы рассмотреть её.</translation>
    </message>
    <message>
        <source>Move the cursor over the piles.</source>
        <translation>Перемещать курсор по стопкам.</translation>
    </message>
    <message>
        <source>Pick up a card or put it down, or play the hint.</source>
        <translation>Взять или положить карту либо сыграть по подсказке.</translation>
    </message>
    <message>
        <source>Jump to the next place that the held card can go.</source>
        <translation>Перейти к следующему месту для взятой карты.</translation>
    </message>
    <message>
        <source>Undo and redo, as far as you like.</source>
        <translation>Отменять и повторять ходы без ограничений.</translation>
    </message>
    <message>
        <source>Send the card to its foundation, or else to the most sensible column.</source>
        <translation>Отправить карту в дом, а если нельзя&#xa0;— в самый подходящий столбец.</translation>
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
        <source>Pick up a free card, then choose where to put it down.</source>
        <translation>Взять свободную карту, а затем выбрать, куда её положить.</translation>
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
        <source>Auto-finish: send up every card that no other can need.</source>
        <translation>Автосбор: отправить в дом все карты, которые уже не понадобятся другим.</translation>
    </message>
    <message>
        <source>Hint: show a move that leads to a win.</source>
        <translation>Подсказка: показать ход, ведущий к победе.</translation>
    </message>
    <message>
        <source>Ask whether the game can still be won. If not, you can rewind.</source>
        <translation>Узнать, можно ли ещё выиграть. Если нет, партию можно откатить.</translation>
    </message>
    <message>
        <source>Ask why the game is lost, and see the cards that are stuck.</source>
        <translation>Узнать, почему партия проиграна, и увидеть застрявшие карты.</translation>
    </message>
    <message>
        <source>Play today&apos;s deal, or go back to your other game.</source>
        <translation>Сыграть расклад дня или вернуться к другой своей партии.</translation>
    </message>
    <message>
        <source>Put the card back, or leave a review or full screen.</source>
        <translation>Вернуть карту на место, выйти из разбора или полноэкранного режима.</translation>
    </message>
    <message>
        <source>New game, pause, and full screen.</source>
        <translation>Новая партия, пауза и полноэкранный режим.</translation>
    </message>
    <message>
        <source>Open the menu.</source>
        <translation>Открыть меню.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>a tab: advice on how to win</comment>
        <translation>Советы</translation>
    </message>
    <message>
        <source>Controls</source>
        <comment>a tab: the mouse and the keys</comment>
        <translation>Управление</translation>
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
        <source>A suit cannot go up without them, so uncover them before anything else.</source>
        <translation>Без них масть не собрать, поэтому добирайтесь до них в первую очередь.</translation>
    </message>
    <message>
        <source>When a card has two places to go, choose the suit whose foundation is lowest, with no low card behind it. Here the 9♣ covers only a King.</source>
        <translation>Если карту можно положить на два места, выберите масть, в доме которой меньше карт, и столбец без младших карт. Здесь под 9♣ лежит только король.</translation>
    </message>
    <message>
        <source>A card that goes up does not come back. Even if the 6♠ could go to its foundation, the 5♦ needs it first, to get off the 2♣.</source>
        <translation>Из дома карта не возвращается. Даже если 6♠ уже может уйти в дом, сначала на неё должна лечь 5♦, чтобы освободить 2♣.</translation>
    </message>
    <message>
        <source>Every card in the way needs its own place to go. To uncover the A♦ you need a free Ten and then a free Five. If one is missing, wait.</source>
        <translation>Каждой мешающей карте нужно своё место. Чтобы добраться до A♦, нужна свободная десятка, а затем свободная пятёрка. Если хотя бы одной нет, подождите.</translation>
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
        <source>Par is the number of moves in a short win that the game has found for the deal. It is something to aim for, and it can sometimes be beaten.</source>
        <translation>Норма&#xa0;— это число ходов в коротком решении, которое программа нашла для расклада. К ней стоит стремиться, а иногда её удаётся и превзойти.</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>as in golf: the moves in a short win</comment>
        <translation>Норма</translation>
    </message>
    <message>
        <source>Move all 52 cards to the foundations: four piles, one for each suit. Cards go up to them in order, from Ace to King.</source>
        <translation>Соберите все 52 карты в дома&#xa0;— четыре стопки, по одной на масть. Карты уходят в дом по порядку, от туза до короля.</translation>
    </message>
    <message>
        <source>A card is free when no other covers it. Move one free card at a time, to its foundation or onto a free card of any suit that is one rank higher, such as a Seven onto an Eight.</source>
        <translation>Карта свободна, если её не накрывает другая. Перекладывайте свободные карты по одной: в дом или на следующую по старшинству свободную карту любой масти, например семёрку на восьмёрку.</translation>
    </message>
    <message numerus="yes">
        <source>The game starts with %n Ace(s) already on the foundations, the piles where each suit is collected.</source>
        <translation>
            <numerusform>В начале партии %n туз уже лежит в домах&#xa0;— стопках, где собирают масти.</numerusform>
            <numerusform>В начале партии %n туза уже лежат в домах&#xa0;— стопках, где собирают масти.</numerusform>
            <numerusform>В начале партии %n тузов уже лежат в домах&#xa0;— стопках, где собирают масти.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are dealt face up into {columns} columns of {cards}. Nothing is hidden.</source>
        <translation>Карты раскладываются лицом вверх в {columns} столбцов по {cards}. Закрытых карт нет.</translation>
    </message>
    <message>
        <source>The Kings</source>
        <translation>Короли</translation>
    </message>
    <message>
        <source>In the columns, a King cannot move onto any card, not even an Ace.</source>
        <translation>В столбцах короля нельзя положить ни на какую карту, даже на туза.</translation>
    </message>
    <message>
        <source>To keep it out of the way, the deal slides it behind the rest of its column.</source>
        <translation>Чтобы он не мешал, при раздаче его подкладывают под остальные карты столбца.</translation>
    </message>
    <message>
        <source>Kings are left where they are dealt, so they may cover other cards.</source>
        <translation>Короли остаются там, куда легли при раздаче, и могут накрывать другие карты.</translation>
    </message>
    <message>
        <source>A free King may move into an empty column. No other card may.</source>
        <translation>В пустой столбец можно положить свободного короля. Другие карты&#xa0;— нельзя.</translation>
    </message>
    <message>
        <source>Any free card may move into an empty column.</source>
        <translation>В пустой столбец можно положить любую свободную карту.</translation>
    </message>
    <message>
        <source>No card may move into an empty column, so a column&apos;s last card is worth keeping.</source>
        <translation>В пустой столбец ничего класть нельзя, поэтому последнюю карту столбца стоит поберечь.</translation>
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
        <source>What moves where</source>
        <translation>Как ходить</translation>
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
        <source>Past games</source>
        <translation>История партий</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a button or menu item: go through a game&apos;s moves</comment>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a button: play the same deal again</comment>
        <translation>Переиграть</translation>
    </message>
    <message>
        <source>The moves of that game are damaged.</source>
        <translation>Запись ходов этой партии повреждена.</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Победа с тренером</translation>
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
        <translation>Раздавать только расклады, которые сходятся</translation>
    </message>
    <message>
        <source>One click or tap moves a card</source>
        <translation>Ходить одним щелчком или касанием</translation>
    </message>
    <message>
        <source>Auto-finish after each move</source>
        <translation>Автосбор после каждого хода</translation>
    </message>
    <message>
        <source>Always show whether I can still win (counts as help)</source>
        <translation>Всегда показывать, можно ли выиграть (считается помощью)</translation>
    </message>
    <message>
        <source>Pointing at a card lights up the cards it may land on</source>
        <translation>При наведении на карту подсвечивать, куда она может лечь</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Показывать таймер</translation>
    </message>
    <message>
        <source>Show moves and par</source>
        <translation>Показывать ходы и норму</translation>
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
        <source>Foundations</source>
        <translation>Дома</translation>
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
        <source>Mark the next card that each foundation needs</source>
        <translation>Отмечать следующую карту для каждого дома</translation>
    </message>
    <message>
        <source>Appearance</source>
        <comment>a tab of Preferences: how the game looks</comment>
        <translation>Внешний вид</translation>
    </message>
    <message>
        <source>Table colour</source>
        <translation>Цвет стола</translation>
    </message>
    <message>
        <source>Columns</source>
        <comment>a setting: how the columns of cards are arranged</comment>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Cards that no other can need go by themselves to the foundations, the four piles where the suits are collected.</source>
        <translation>Карты, которые уже не понадобятся другим, сами уходят в дома&#xa0;— четыре стопки, где собирают масти.</translation>
    </message>
    <message>
        <source>Par is the number of moves in a short win of the deal.</source>
        <translation>Норма&#xa0;— число ходов в коротком решении расклада.</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>a design of cards</comment>
        <translation>Классические</translation>
    </message>
    <message>
        <source>Four colours</source>
        <translation>Четырёхцветные</translation>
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
        <source>Whichever gives larger cards</source>
        <translation>Чтобы карты были крупнее</translation>
    </message>
    <message>
        <source>In one row</source>
        <translation>В один ряд</translation>
    </message>
    <message>
        <source>In two rows</source>
        <translation>В два ряда</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>Слева</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>Справа</translation>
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
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <comment>a window&apos;s colours</comment>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Replay a deal</source>
        <translation>Переиграть расклад</translation>
    </message>
    <message>
        <source>Deal number or date</source>
        <translation>Номер расклада или дата</translation>
    </message>
    <message>
        <source>Type a deal number of {rules}, or a date such as {day} for that day&apos;s daily deal.</source>
        <translation>Введите номер расклада («{rules}») или дату, например {day}, чтобы сыграть расклад того дня.</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Вариант правил</translation>
    </message>
    <message>
        <source>You are playing {rules}. Each rule set has its own statistics.</source>
        <translation>Сейчас выбран вариант «{rules}». У каждого варианта своя статистика.</translation>
    </message>
    <message>
        <source>New game of {rules}</source>
        <translation>Новая партия: {rules}</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Горячие клавиши</translation>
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
        <source>Change key</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Remove keys</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Default keys</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>Сбросить все</translation>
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
        <source>All your changes to the keys will be undone.</source>
        <translation>Все ваши изменения клавиш будут отменены.</translation>
    </message>
    <message>
        <source>Restore</source>
        <comment>a button: go back to the default keys</comment>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Restore the default keys?</source>
        <translation>Вернуть клавиши по умолчанию?</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>не назначено</translation>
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
        <source>{pile}. Stuck: {cards}</source>
        <extracomment>{pile} names a column and its cards; {cards} lists those that block one another.</extracomment>
        <translation>{pile}. Застряли: {cards}</translation>
    </message>
    <message>
        <source>{card}, stuck</source>
        <translation>{card}, карта застряла</translation>
    </message>
    <message>
        <source>{pile}, uncovered</source>
        <translation>{pile}, карта свободна</translation>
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
        <translation>Сыграть на норму</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Следующая задача</translation>
    </message>
    <message>
        <source>Take a short lesson</source>
        <translation>Пройти короткий урок</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>Можно ли ещё выиграть?</translation>
    </message>
    <message>
        <source>Why is it lost?</source>
        <translation>Причина проигрыша</translation>
    </message>
    <message>
        <source>Rewind</source>
        <comment>a button: go back to where the game could be won</comment>
        <translation>Откатить</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>Смотреть решение</translation>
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
        <source>Paste a position</source>
        <translation>Вставить позицию</translation>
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
        <source>Coach</source>
        <translation>Тренер</translation>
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
        <source>Dismiss</source>
        <comment>a button: hide this message</comment>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Ход назад</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>Ход вперёд</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>speed of playback</comment>
        <translation>Медленно</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed of playback</comment>
        <translation>Нормально</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>speed of playback</comment>
        <translation>Быстро</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Следующая ошибка</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a button: leave the review</comment>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>a button: stop a recording</comment>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>to run a recording</comment>
        <translation>Воспроизвести</translation>
    </message>
    <message>
        <source>Can I win?</source>
        <extracomment>A button of the bar, so keep it short.</extracomment>
        <translation>Есть шанс?</translation>
    </message>
    <message>
        <source>Par is the length of a short win of this deal. You may beat it.</source>
        <translation>Норма&#xa0;— число ходов в коротком решении этого расклада. Возможно, вам хватит и меньшего.</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>the number of a move in a game</comment>
        <translation>Ход</translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} to its foundation (%n move(s)).</source>
        <translation>
            <numerusform>Сначала отправьте карту {card} в дом (%n ход).</numerusform>
            <numerusform>Сначала отправьте карту {card} в дом (%n хода).</numerusform>
            <numerusform>Сначала отправьте карту {card} в дом (%n ходов).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} to an empty column (%n move(s)).</source>
        <translation>
            <numerusform>Сначала переложите карту {card} в пустой столбец (%n ход).</numerusform>
            <numerusform>Сначала переложите карту {card} в пустой столбец (%n хода).</numerusform>
            <numerusform>Сначала переложите карту {card} в пустой столбец (%n ходов).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} onto the {parent} (%n move(s)).</source>
        <translation>
            <numerusform>Сначала переложите карту {card} на карту {parent} (%n ход).</numerusform>
            <numerusform>Сначала переложите карту {card} на карту {parent} (%n хода).</numerusform>
            <numerusform>Сначала переложите карту {card} на карту {parent} (%n ходов).</numerusform>
        </translation>
    </message>
    <message>
        <source>To win, move every card up to the foundations: one pile for each suit, from Ace to King. Three cards are left. Move the {first} up, then the {second}, then the {third}.</source>
        <translation>Чтобы выиграть, соберите все карты в дома: по стопке на масть, от туза до короля. Осталось три карты. Отправьте их в дом по порядку: {first}, {second}, {third}.</translation>
    </message>
    <message>
        <source>A card that nothing covers is free. It can move onto a free card one rank higher, in any suit. Put the {card} on the {parent} to free the {low}, then move them all up.</source>
        <translation>Ненакрытая карта свободна. Она ложится на следующую по старшинству свободную карту любой масти. Положите карту {card} на карту {parent}&#xa0;— освободится {low}. Затем отправьте всё в дом.</translation>
    </message>
    <message>
        <source>Cards move one at a time. Find a place for each card that covers the {low}.</source>
        <translation>Карты перекладывают по одной. Найдите место для каждой карты, под которой лежит {low}.</translation>
    </message>
    <message>
        <source>The {parent} could go up now, but it would never come back. The {card} needs it first, to get off the {low}.</source>
        <translation>Карта {parent} уже может уйти в дом, но оттуда не вернётся. Сначала на неё нужно положить карту {card}&#xa0;— тогда освободится {low}.</translation>
    </message>
    <message>
        <source>An empty column stays empty, so clearing one gains nothing. The {card} and the {other} both fit on the {parent}. Which one needs it?</source>
        <translation>Пустой столбец так и останется пустым, освобождать его незачем. На карту {parent} ложится и {card}, и {other}. Какой из карт нужно это место?</translation>
    </message>
    <message>
        <source>Some of the data cannot be read</source>
        <translation>Часть данных не удаётся прочитать</translation>
    </message>
    <message>
        <source>Another window is using the data</source>
        <translation>Данные используются в другом окне</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>Первый урок</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Мои ошибки</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} из {count}</translation>
    </message>
    <message>
        <source>That is the whole game. You are ready for a real deal.</source>
        <translation>Вот и вся игра. Вы готовы к настоящему раскладу.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Решено!</translation>
    </message>
    <message>
        <source>Here you once lost with this move: {move}. Find a way to win.</source>
        <translation>Когда-то вы здесь проиграли, сделав ход {move}. Найдите путь к победе.</translation>
    </message>
    <message>
        <source>Find a way to win. Take care: a tempting move loses.</source>
        <translation>Найдите путь к победе. Осторожно: заманчивый ход ведёт к проигрышу.</translation>
    </message>
    <message>
        <source>Start this puzzle?</source>
        <translation>Начать эту задачу?</translation>
    </message>
    <message>
        <source>So far, so good: the game can still be won.</source>
        <translation>Пока всё верно: партию ещё можно выиграть.</translation>
    </message>
    <message>
        <source>No easy, medium or hard deals yet</source>
        <translation>Лёгких, средних и трудных раскладов пока не было</translation>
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
        <source>No losing moves noted yet</source>
        <translation>Проигрышных ходов пока не замечено</translation>
    </message>
    <message>
        <source>Tips that you miss most</source>
        <translation>Советы, которые вы чаще всего нарушаете</translation>
    </message>
    <message numerus="yes">
        <source>%n losing move(s)</source>
        <translation>
            <numerusform>%n ошибка</numerusform>
            <numerusform>%n ошибки</numerusform>
            <numerusform>%n ошибок</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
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
        <source>None yet</source>
        <extracomment>Beneath a chapter&apos;s name, when it has no puzzles.</extracomment>
        <translation>Пока нет</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Задача {number}</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with help</source>
        <translation>Задача {number}, решена с помощью тренера</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>Задача {number}, решена</translation>
    </message>
    <message>
        <source>Learn the game on a few tiny boards.</source>
        <translation>Освойте игру на нескольких простых примерах.</translation>
    </message>
    <message>
        <source>Each move that loses you a game becomes a puzzle here, once that game has ended.</source>
        <translation>Каждый ход, который привёл вас к проигрышу, появится здесь как задача, когда партия закончится.</translation>
    </message>
    <message>
        <source>From easy to hard. Each can be won, but a tempting move breaks this tip and loses.</source>
        <translation>От простых к сложным. В каждой можно выиграть, но заманчивый ход нарушает этот совет и ведёт к проигрышу.</translation>
    </message>
</context>
</TS>
