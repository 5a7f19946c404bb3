<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it_IT" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>No card that the {card} could move onto is free, and every column holds a stuck card.</source>
        <translation>Nessuna carta su cui {card} potrebbe andare è libera, e in ogni colonna c’è una carta bloccata.</translation>
    </message>
    <message>
        <source>There is no card for the {card} to move onto.</source>
        <translation>Non c’è nessuna carta su cui spostare {card}.</translation>
    </message>
    <message>
        <source>The {card} could only move onto the {parent}, which lies beneath the {cover}.</source>
        <translation>{card} potrebbe andare solo su {parent}, che si trova sotto {cover}.</translation>
    </message>
    <message>
        <source>Every card that the {card} could move onto ({parents}) is under a stuck one ({covers}).</source>
        <translation>Ogni carta su cui {card} potrebbe andare ({parents}) è sotto una carta bloccata ({covers}).</translation>
    </message>
    <message>
        <source>The {card} cannot move before the {cover} does.</source>
        <translation>{card} non può muoversi prima di {cover}.</translation>
    </message>
    <message>
        <source>If the {card} moves, the {other} never can.</source>
        <translation>Se si muove {card}, {other} non potrà mai farlo.</translation>
    </message>
    <message>
        <source>The game is lost even if the {card} finds a place to go.</source>
        <translation>La partita è persa anche se {card} trova un posto.</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low}, which lies beneath it.</source>
        <translation>{card} non può salire alla base prima di {low}, che però tiene sotto di sé.</translation>
    </message>
    <message>
        <source>The game is lost even if the {card} goes up.</source>
        <translation>La partita è persa anche se {card} sale alla base.</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low}, which lies beneath the {cover}.</source>
        <translation>{card} non può salire alla base prima di {low}, che si trova sotto {cover}.</translation>
    </message>
    <message>
        <source>Suppose the {card} goes up.</source>
        <translation>Supponiamo che {card} salga alla base.</translation>
    </message>
    <message>
        <source>Suppose the {card} moves to an empty column.</source>
        <translation>Supponiamo che {card} vada in una colonna vuota.</translation>
    </message>
    <message>
        <source>Suppose the {card} moves onto the {parent}.</source>
        <translation>Supponiamo che {card} vada su {parent}.</translation>
    </message>
    <message>
        <source>Free Aces and Twos first.</source>
        <translation>Libera prima gli assi e i due.</translation>
    </message>
    <message>
        <source>Cover the card you will need last.</source>
        <translation>Copri la carta che ti servirà per ultima.</translation>
    </message>
    <message>
        <source>Keep a card that another still needs.</source>
        <translation>Tieni una carta che serve ancora a un’altra.</translation>
    </message>
    <message>
        <source>Check before you dig.</source>
        <translation>Fai i conti prima di scavare.</translation>
    </message>
    <message>
        <source>The {card} now lies over the {low}, which has to go up before it.</source>
        <translation>Ora {card} sta sopra {low}, che però deve salire prima alla base.</translation>
    </message>
    <message>
        <source>The {card} buried the {other}, which had to move out of the way first.</source>
        <translation>{card} ha sepolto {other}, che doveva prima togliersi di mezzo.</translation>
    </message>
    <message>
        <source>The {card} buried the {low}, which has to go up before the {other}.</source>
        <translation>{card} ha sepolto {low}, che deve salire alla base prima di {other}.</translation>
    </message>
    <message>
        <source>The {card} blocked the way to the {parent}, leaving the {other} no card to move onto.</source>
        <translation>{card} ha sbarrato la strada verso {parent}, lasciando {other} senza carte su cui andare.</translation>
    </message>
    <message>
        <source>The {card} blocked the way to the {parent}, which the {other} could have moved onto.</source>
        <translation>{card} ha sbarrato la strada verso {parent}, su cui poteva andare {other}.</translation>
    </message>
    <message>
        <source>The {card} filled an empty column that the {other} could have used.</source>
        <translation>{card} ha occupato una colonna vuota che poteva servire per {other}.</translation>
    </message>
    <message>
        <source>The {card} went up too soon: it was the last free card for the {other} to move onto.</source>
        <translation>La carta {card} è salita troppo presto: era l’ultima libera su cui spostare {other}.</translation>
    </message>
    <message>
        <source>The {card} went up too soon: the {other} could have moved onto it.</source>
        <translation>La carta {card} è salita troppo presto: poteva accogliere {other}.</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}, the last free card for the {other} to move onto.</source>
        <translation>{card} ha coperto {parent}, l’ultima carta libera su cui spostare {other}.</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}, which the {other} could have moved onto.</source>
        <translation>{card} ha coperto {parent}, su cui poteva andare {other}.</translation>
    </message>
    <message>
        <source>The {card} took the last free place for the {other}.</source>
        <translation>{card} ha preso l’ultimo posto libero per {other}.</translation>
    </message>
    <message>
        <source>Wherever the {other} goes instead, the {low} stays trapped beneath the {card}.</source>
        <translation>In qualunque altro posto vada {other}, {low} resta in trappola sotto {card}.</translation>
    </message>
    <message>
        <source>The {low} is trapped beneath the {card}, which can never move.</source>
        <translation>{low} è in trappola sotto {card}, che non potrà mai muoversi.</translation>
    </message>
    <message>
        <source>Every card that the {card} could move onto is trapped.</source>
        <translation>Ogni carta su cui {card} potrebbe andare è in trappola.</translation>
    </message>
    <message>
        <source>The only card that the {card} could move onto, the {parent}, is trapped.</source>
        <translation>L’unica carta su cui {card} potrebbe andare, {parent}, è in trappola.</translation>
    </message>
    <message>
        <source>Now the {card} traps the {parent}, so the {other} can never get off the {low}.</source>
        <translation>Ora {card} intrappola {parent}, quindi {other} non potrà mai liberare {low}.</translation>
    </message>
    <message>
        <source>Now the {card} can never move: it cannot go up before the {low}, which is trapped.</source>
        <translation>Ora {card} non potrà più muoversi: non può salire alla base prima di {low}, che è in trappola.</translation>
    </message>
    <message>
        <source>Whatever you play, the {card} or the {other} will be left with nowhere to go.</source>
        <translation>Comunque giochi, {card} o {other} resterà senza un posto dove andare.</translation>
    </message>
    <message>
        <source>Whatever you play, the {card}, the {second} or the {third} will have nowhere to go.</source>
        <translation>Comunque giochi, {card}, {second} o {third} resterà senza un posto dove andare.</translation>
    </message>
    <message numerus="yes">
        <source>Whatever you play, %n card(s) will stay in one another&apos;s way.</source>
        <translation>
            <numerusform>Comunque giochi, %n carta resterà d’intralcio.</numerusform>
            <numerusform>Comunque giochi, %n carte continueranno a bloccarsi a vicenda.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now the {card} can never move, and the {low} is trapped beneath it.</source>
        <translation>Ora {card} non potrà più muoversi e tiene in trappola {low} sotto di sé.</translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen</source>
        <translation>Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <comment>the kind of program, in the desktop&apos;s menu</comment>
        <translation>Solitario</translation>
    </message>
    <message>
        <source>Play a solitaire with every card face up, and a coach who knows the way</source>
        <translation>Gioca a un solitario a carte scoperte, con un maestro che conosce la strada</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;bakers;dozen;</source>
        <extracomment>Words that find the game in the desktop&apos;s search. End each with a semicolon.</extracomment>
        <translation>solitario;pazienza;carte;solitaire;bakers;dozen;</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Smazzata di oggi</translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen game</source>
        <extracomment>The type of a saved game&apos;s file, as a file manager names it.</extracomment>
        <translation>Partita di Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>Solitaire with every card face up</source>
        <extracomment>The game in one line, in a software centre.</extracomment>
        <translation>Solitario con tutte le carte scoperte</translation>
    </message>
    <message>
        <source>“{text}” is not a deal number: use a whole number from 1 to {last}.</source>
        <translation>«{text}» non è un numero di smazzata: usa un numero intero da 1 a {last}.</translation>
    </message>
    <message>
        <source>There is no deal {number}: deals run from 1 to {last}.</source>
        <translation>La smazzata {number} non esiste: i numeri vanno da 1 a {last}.</translation>
    </message>
    <message>
        <source>The {card} is on its foundation, and comes back only by undo.</source>
        <translation>{card} è sulla base e torna indietro solo annullando la mossa.</translation>
    </message>
    <message>
        <source>The {card} is covered: only a free card can move.</source>
        <translation>{card} ha altre carte sopra: si possono spostare solo le carte libere.</translation>
    </message>
    <message>
        <source>The {target} is not a free card in another column.</source>
        <translation>{target} non è una carta libera di un’altra colonna.</translation>
    </message>
    <message>
        <source>The {card} cannot go on the {target}: it needs a card one rank higher.</source>
        <translation>{card} non può andare su {target}: serve una carta di valore immediatamente superiore.</translation>
    </message>
    <message>
        <source>No card is higher than the {card}, so it cannot go on another card.</source>
        <translation>Nessuna carta è più alta di {card}, che quindi non può andare su un’altra carta.</translation>
    </message>
    <message>
        <source>The {card} belongs on the foundation of its own suit.</source>
        <translation>{card} va sulla base del proprio seme.</translation>
    </message>
    <message>
        <source>The {card} must wait: its foundation needs the {target} next.</source>
        <translation>{card} deve aspettare: sulla sua base ora va {target}.</translation>
    </message>
    <message>
        <source>An empty column takes nothing.</source>
        <translation>Una colonna vuota non accetta carte.</translation>
    </message>
    <message>
        <source>An empty column takes only a King.</source>
        <translation>Una colonna vuota accetta solo un re.</translation>
    </message>
    <message>
        <source>There is no such empty column for the {card}.</source>
        <translation>Non c’è una colonna vuota di questo tipo per {card}.</translation>
    </message>
    <message>
        <source>“{token}” is not a move such as 7H&gt;8S or AS&gt;F.</source>
        <translation>«{token}» non è una mossa come 7H&gt;8S o AS&gt;F.</translation>
    </message>
    <message>
        <source>Move {number}: {cause}</source>
        <extracomment>{cause} is a whole sentence.</extracomment>
        <translation>Mossa {number}. {cause}</translation>
    </message>
    <message>
        <source>Move {number} ({move}) is illegal. {cause}</source>
        <translation>La mossa {number} ({move}) non è valida. {cause}</translation>
    </message>
    <message>
        <source>Line {line}: it is not clear where each column ends. Give each column a line of its own, or put “/” between columns.</source>
        <translation>Riga {line}: non è chiaro dove finisca ogni colonna. Scrivi ogni colonna su una riga a sé, oppure metti «/» tra le colonne.</translation>
    </message>
    <message>
        <source>Line {line}: it is not clear whether each line is a column or a row. Begin each column&apos;s line with a colon, or put “--” above each of {count} columns that lie side by side.</source>
        <translation>Riga {line}: non è chiaro se ogni riga sia una colonna o una fila. Inizia la riga di ogni colonna con i due punti, oppure metti «--» sopra ciascuna delle {count} colonne affiancate.</translation>
    </message>
    <message>
        <source>Line {line}: the gaps under short columns are lost, so it is not clear which card is in which column. Copy the board again with its spaces.</source>
        <translation>Riga {line}: mancano gli spazi sotto le colonne corte, quindi non è chiaro in quale colonna stia ogni carta. Copia di nuovo lo schema con i suoi spazi.</translation>
    </message>
    <message>
        <source>Line {line}: “{token}” is not a card.</source>
        <translation>Riga {line}: «{token}» non è una carta.</translation>
    </message>
    <message>
        <source>Line {line}: other columns have a number and a line each, so this one must too.</source>
        <translation>Riga {line}: le altre colonne hanno ciascuna un numero e una riga, quindi deve averli anche questa.</translation>
    </message>
    <message>
        <source>Line {line}: column {column} appears twice; it is also on line {first}.</source>
        <translation>Riga {line}: la colonna {column} compare due volte; è anche alla riga {first}.</translation>
    </message>
    <message>
        <source>No cards were found: this is not a board or a game.</source>
        <translation>Nessuna carta trovata: non è né uno schema né una partita.</translation>
    </message>
    <message>
        <source>Line {line}: too many columns at {card}; {rules} has {count}. Is the rule set right?</source>
        <translation>Riga {line}: troppe colonne a partire da {card}; {rules} ne ha {count}. La variante è quella giusta?</translation>
    </message>
    <message>
        <source>Line {line}: {card} appears twice; it is also on line {first}.</source>
        <translation>Riga {line}: {card} compare due volte; è anche alla riga {first}.</translation>
    </message>
    <message>
        <source>{card} is missing: it is in no column, nor on the foundations of line {line}.</source>
        <translation>Manca {card}: non è in nessuna colonna, né sulle basi della riga {line}.</translation>
    </message>
    <message>
        <source>{card} is missing: it cannot be on its foundation while {lowest} is on line {line}.</source>
        <translation>Manca {card}: non può essere sulla base se {lowest} è alla riga {line}.</translation>
    </message>
    <message>
        <source>Line {line}: “{token}” is not a foundation such as H-0 or S-A.</source>
        <translation>Riga {line}: «{token}» non è una base come H-0 o S-A.</translation>
    </message>
    <message>
        <source>Line {line}: {token} is in a free cell, and this game has none.</source>
        <translation>Riga {line}: {token} è in una cella libera, ma questo gioco non ne ha.</translation>
    </message>
    <message>
        <source>Line {line}: {card} does not line up with the column above it.</source>
        <translation>Riga {line}: la carta {card} non è allineata alla colonna soprastante.</translation>
    </message>
    <message>
        <source>This has too many lines to be a board or a game.</source>
        <translation>Ci sono troppe righe per uno schema o una partita.</translation>
    </message>
    <message>
        <source>This is a KPatience saved game, which cannot be opened here, and its deal number means another deal here. Type the columns as text instead, one a line, with the free card last.</source>
        <translation>Questa è una partita salvata di KPatience: qui non si può aprire, e il suo numero corrisponde a un’altra smazzata. Scrivi invece le colonne come testo, una per riga, con la carta libera per ultima.</translation>
    </message>
    <message>
        <source>This is a Solvitaire JSON file, which cannot be opened here. Write each of its “tableau piles” on a line of its own instead, such as “: KS QS”.</source>
        <extracomment>“tableau piles” is a word of that file format: keep it in English.</extracomment>
        <translation>Questo è un file JSON di Solvitaire, che qui non si può aprire. Scrivi invece ciascuna delle sue «tableau piles» su una riga a sé, ad esempio «: KS QS».</translation>
    </message>
    <message>
        <source>This is JSON, not a board or a game. If it is data that this game exported, import it instead.</source>
        <translation>Questo è JSON, non uno schema o una partita. Se sono dati esportati da questo gioco, importali.</translation>
    </message>
    <message>
        <source>Line {line}: “{name}:” appears twice.</source>
        <translation>Riga {line}: «{name}:» compare due volte.</translation>
    </message>
    <message>
        <source>Line {line}: moves must follow a “Moves:” line.</source>
        <extracomment>“Moves:” is a word of the file format: keep it in English.</extracomment>
        <translation>Riga {line}: le mosse devono seguire una riga «Moves:».</translation>
    </message>
    <message>
        <source>This game file has format version “{version}”; this program reads version {known}.</source>
        <translation>Questo file di partita usa la versione «{version}» del formato; il programma legge la versione {known}.</translation>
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
        <translation>Solitario portoghese</translation>
    </message>
    <message>
        <source>Spanish Patience</source>
        <translation>Solitario spagnolo</translation>
    </message>
    <message>
        <source>“{name}” is not a rule set; choose from {ids}.</source>
        <translation>«{name}» non è una variante; scegli tra {ids}.</translation>
    </message>
    <message>
        <source>This text names more than one deal. Copy only the result that you want.</source>
        <translation>Questo testo indica più di una smazzata. Copia solo il risultato che ti interessa.</translation>
    </message>
    <message>
        <source>{text} is not a day in the calendar.</source>
        <translation>La data {text} non esiste.</translation>
    </message>
    <message>
        <source>The game is already running, but its window does not answer.</source>
        <translation>Il gioco è già in esecuzione, ma la sua finestra non risponde.</translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <translation>Così vinci la partita.</translation>
    </message>
    <message>
        <source>That frees the {card} for its foundation.</source>
        <translation>Così liberi {card}, che può salire alla base.</translation>
    </message>
    <message>
        <source>That lets the {card} follow it to the foundation.</source>
        <translation>Così anche {card} può salire alla base.</translation>
    </message>
    <message>
        <source>That digs toward the {card}, which can soon go to its foundation.</source>
        <translation>Così scavi verso {card}, che presto potrà salire alla base.</translation>
    </message>
    <message>
        <source>No card is left that could move onto the {card}.</source>
        <translation>Non resta nessuna carta che possa andare su {card}.</translation>
    </message>
    <message>
        <source>You can win without moving any more cards onto the {card}.</source>
        <translation>Puoi vincere senza spostare altre carte su {card}.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, so that the {other} can move onto it.</source>
        <translation>Così liberi {card}, su cui può andare {other}.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, so that it can move too.</source>
        <translation>Così liberi {card}, che può muoversi a sua volta.</translation>
    </message>
    <message>
        <source>That empties a column for the {card}.</source>
        <translation>Così svuoti una colonna per {card}.</translation>
    </message>
    <message>
        <source>That uncovers the {card}.</source>
        <translation>Così liberi {card}.</translation>
    </message>
    <message>
        <source>That empties its column.</source>
        <translation>Così svuoti la sua colonna.</translation>
    </message>
    <message>
        <source>There is no daily deal for {day}: they run from {first} to {last}.</source>
        <translation>Non c’è una smazzata per il giorno {day}. Prima data: {first}; ultima: {last}.</translation>
    </message>
    <message>
        <source>Only Baker&apos;s Dozen has a daily deal.</source>
        <translation>Solo Baker&apos;s Dozen ha una smazzata del giorno.</translation>
    </message>
    <message>
        <source>The deal for {day} is not out yet.</source>
        <translation>La smazzata del giorno {day} non è ancora uscita.</translation>
    </message>
    <message>
        <source>“{text}” is not a date: write it as YYYY-MM-DD.</source>
        <extracomment>Use your own letters for year, month and day, but keep their order and the hyphens.</extracomment>
        <translation>«{text}» non è una data: scrivila come AAAA-MM-GG.</translation>
    </message>
    <message>
        <source>The game&apos;s own file {name} is missing. Install the game again.</source>
        <translation>Manca il file {name}, che fa parte del gioco. Reinstalla il gioco.</translation>
    </message>
    <message>
        <source>This data was exported by a newer version. Update to import it.</source>
        <translation>Questi dati provengono da una versione più recente. Aggiorna il gioco per importarli.</translation>
    </message>
    <message>
        <source>This is not data exported from this game, or it is damaged.</source>
        <translation>Questi dati non sono stati esportati da questo gioco, oppure sono danneggiati.</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>File o cartella inesistente</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Permesso negato</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Operazione non consentita</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>È una cartella</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Non è una cartella</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>Il file esiste già</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Nome del file troppo lungo</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Spazio esaurito sul dispositivo</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>Quota disco superata</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>File troppo grande</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>File system in sola lettura</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Errore di input/output</translation>
    </message>
    <message>
        <source>Not an ordinary file</source>
        <translation>Non è un file normale</translation>
    </message>
    <message>
        <source>Cannot read {name}: it is not an ordinary file.</source>
        <translation>Impossibile leggere {name}: non è un file normale.</translation>
    </message>
    <message>
        <source>Cannot read {name}: {cause}.</source>
        <extracomment>{name} is a file, and {cause} is such as &quot;Permission denied&quot;.</extracomment>
        <translation>Impossibile leggere {name}. {cause}.</translation>
    </message>
    <message>
        <source>Cannot read {name}: nothing is writing to it.</source>
        <translation>Impossibile leggere {name}: nessun programma vi sta scrivendo.</translation>
    </message>
    <message>
        <source>This is too large to open: over {size} MB.</source>
        <translation>Troppo grande da aprire: supera {size} MB.</translation>
    </message>
    <message>
        <source>Ace of {suit}</source>
        <extracomment>Each rank&apos;s name is spoken by a screen reader, alone or in place of a sentence&apos;s {card}.</extracomment>
        <translation>Asso di {suit}</translation>
    </message>
    <message>
        <source>2 of {suit}</source>
        <translation>2 di {suit}</translation>
    </message>
    <message>
        <source>3 of {suit}</source>
        <translation>3 di {suit}</translation>
    </message>
    <message>
        <source>4 of {suit}</source>
        <translation>4 di {suit}</translation>
    </message>
    <message>
        <source>5 of {suit}</source>
        <translation>5 di {suit}</translation>
    </message>
    <message>
        <source>6 of {suit}</source>
        <translation>6 di {suit}</translation>
    </message>
    <message>
        <source>7 of {suit}</source>
        <translation>7 di {suit}</translation>
    </message>
    <message>
        <source>8 of {suit}</source>
        <translation>8 di {suit}</translation>
    </message>
    <message>
        <source>9 of {suit}</source>
        <translation>9 di {suit}</translation>
    </message>
    <message>
        <source>10 of {suit}</source>
        <translation>10 di {suit}</translation>
    </message>
    <message>
        <source>Jack of {suit}</source>
        <translation>Fante di {suit}</translation>
    </message>
    <message>
        <source>Queen of {suit}</source>
        <translation>Donna di {suit}</translation>
    </message>
    <message>
        <source>King of {suit}</source>
        <translation>Re di {suit}</translation>
    </message>
    <message>
        <source>Clubs</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>fiori</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>quadri</translation>
    </message>
    <message>
        <source>Hearts</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>cuori</translation>
    </message>
    <message>
        <source>Spades</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>picche</translation>
    </message>
    <message>
        <source>Clubs foundation</source>
        <translation>Base di fiori</translation>
    </message>
    <message>
        <source>Diamonds foundation</source>
        <translation>Base di quadri</translation>
    </message>
    <message>
        <source>Hearts foundation</source>
        <translation>Base di cuori</translation>
    </message>
    <message>
        <source>Spades foundation</source>
        <translation>Base di picche</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Colonna {number}</translation>
    </message>
    <message>
        <source>{pile}: empty</source>
        <extracomment>{pile} is &quot;Column 3&quot; or &quot;Clubs foundation&quot;.</extracomment>
        <translation>{pile}: vuota</translation>
    </message>
    <message>
        <source>{pile}: {card}, covering {cards}</source>
        <extracomment>&quot;Column 3: 5 of Clubs, covering Ace of Hearts, 9 of Spades&quot;. The names are not declined.</extracomment>
        <translation>{pile}: {card}, che copre {cards}</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A calendar&apos;s heading, as a Qt date format: MMMM is the month&apos;s name, M its number, and other words stand in single quotes. For instance MMMM &apos;de&apos; yyyy, or yyyy年M月.</extracomment>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A percentage. Put a no-break space before the sign if your language does.</extracomment>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <extracomment>This and the following stand in a line such as &quot;Hard · 2 hints · 5 undos&quot;.</extracomment>
        <translation>
            <numerusform>%n annullamento</numerusform>
            <numerusform>%n annullamenti</numerusform>
        </translation>
    </message>
    <message>
        <source>par {par}</source>
        <extracomment>As in golf: the number of moves in a short win of the deal.</extracomment>
        <translation>par {par}</translation>
    </message>
    <message>
        <source>no help</source>
        <translation>senza aiuti</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n suggerimento</numerusform>
            <numerusform>%n suggerimenti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s)</source>
        <extracomment>A use of &quot;Can I still win?&quot;.</extracomment>
        <translation>
            <numerusform>%n verifica</numerusform>
            <numerusform>%n verifiche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rewind(s)</source>
        <translation>
            <numerusform>%n riavvolgimento</numerusform>
            <numerusform>%n riavvolgimenti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n review(s)</source>
        <translation>
            <numerusform>%n analisi</numerusform>
            <numerusform>%n analisi</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>con aiuti</translation>
    </message>
    <message>
        <source>{card} to its foundation</source>
        <extracomment>This and the next two name a move, alone or in a list. A card shows as 8♥.</extracomment>
        <translation>{card} alla base</translation>
    </message>
    <message>
        <source>{card} to an empty column</source>
        <translation>{card} in una colonna vuota</translation>
    </message>
    <message>
        <source>{card} onto {target}</source>
        <translation>{card} su {target}</translation>
    </message>
    <message>
        <source>{phrase}.</source>
        <extracomment>A move (&quot;8♥ onto 9♣&quot;) or a game&apos;s name as a sentence of its own. Only the stop can change.</extracomment>
        <translation>{phrase}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n mossa</numerusform>
            <numerusform>%n mosse</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily deal #{number}</source>
        <translation>Smazzata del giorno n.&#xa0;{number}</translation>
    </message>
    <message>
        <source>Deal #{number}</source>
        <translation>Smazzata n.&#xa0;{number}</translation>
    </message>
    <message>
        <source>Opened board</source>
        <comment>a game from a file</comment>
        <translation>Schema caricato</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rompicapo</translation>
    </message>
    <message>
        <source>Practice: {deal}</source>
        <extracomment>{deal} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>Allenamento: {deal}</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a deal is.</extracomment>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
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
            <numerusform>Questa partita conterà come persa e interromperà la tua serie di %n vittoria.</numerusform>
            <numerusform>Questa partita conterà come persa e interromperà la tua serie di %n vittorie.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game will count as a loss.</source>
        <translation>Questa partita conterà come persa.</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>the verdict on the game in progress</comment>
        <translation>Risolvibile</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>the verdict on the game in progress: it cannot be won</comment>
        <translation>Persa</translation>
    </message>
    <message>
        <source>Not sure</source>
        <comment>the verdict on the game in progress</comment>
        <translation>Incerta</translation>
    </message>
    <message>
        <source>The next daily deal is in {hours} h {minutes} min.</source>
        <translation>Prossima smazzata del giorno tra {hours} h {minutes} min.</translation>
    </message>
    <message>
        <source>The classic deck is in use instead.</source>
        <translation>Al suo posto viene usato il mazzo classico.</translation>
    </message>
    <message>
        <source>That deck cannot be used.</source>
        <translation>Impossibile usare questo mazzo.</translation>
    </message>
    <message>
        <source>Looking for the last winnable position…</source>
        <translation>Cerco l’ultima posizione risolvibile…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Sto pensando…</translation>
    </message>
    <message>
        <source>This game is lost. A move that is left: {move}.</source>
        <translation>La partita è persa. Una mossa ancora possibile: {move}.</translation>
    </message>
    <message>
        <source>Unproved, by rule of thumb: {move}.</source>
        <translation>Mossa plausibile, ma non dimostrata: {move}.</translation>
    </message>
    <message>
        <source>This game is lost. This only goes in circles: {move}.</source>
        <translation>La partita è persa. Questa mossa gira solo a vuoto: {move}.</translation>
    </message>
    <message>
        <source>This game is lost: no move is left.</source>
        <translation>La partita è persa: non restano mosse.</translation>
    </message>
    <message>
        <source>{key} plays it.</source>
        <extracomment>{key} is a key of the keyboard; &quot;it&quot; is the hinted move.</extracomment>
        <translation>Premi {key} per giocare la mossa.</translation>
    </message>
    <message>
        <source>Yes: this game can still be won.</source>
        <translation>Sì, la partita si può ancora vincere.</translation>
    </message>
    <message>
        <source>No: this game can no longer be won.</source>
        <translation>No, la partita non si può più vincere.</translation>
    </message>
    <message>
        <source>Not sure: the solver found no win, and no proof of a loss.</source>
        <translation>Esito incerto: il maestro non ha trovato né una soluzione né la prova che non ce ne siano.</translation>
    </message>
    <message>
        <source>This deal could not be won from the start.</source>
        <translation>Questa smazzata era impossibile fin dall’inizio.</translation>
    </message>
    <message>
        <source>Not sure: no earlier position was proved winnable.</source>
        <translation>Esito incerto: per nessuna posizione precedente è dimostrato che si possa vincere.</translation>
    </message>
    <message>
        <source>No need to rewind: this game can still be won.</source>
        <translation>Non serve riavvolgere: la partita si può ancora vincere.</translation>
    </message>
    <message numerus="yes">
        <source>Went back %n move(s). From here the game can be won.</source>
        <translation>
            <numerusform>Indietro di %n mossa. Da qui si può vincere.</numerusform>
            <numerusform>Indietro di %n mosse. Da qui si può vincere.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}.</source>
        <translation>Il file danneggiato è conservato come {path}.</translation>
    </message>
    <message>
        <source>Your data is from a newer version of the game.</source>
        <translation>I tuoi dati provengono da una versione più recente del gioco.</translation>
    </message>
    <message>
        <source>You can play, but nothing will be saved, so that {path} stays as it is.</source>
        <translation>Puoi giocare, ma non verrà salvato nulla, per lasciare {path} com’è.</translation>
    </message>
    <message>
        <source>Some of your data could not be read.</source>
        <translation>Non è stato possibile leggere una parte dei tuoi dati.</translation>
    </message>
    <message>
        <source>You can play, but nothing will be saved until {path} can be read at start.</source>
        <translation>Puoi giocare, ma non verrà salvato nulla finché {path} non sarà leggibile all’avvio.</translation>
    </message>
    <message>
        <source>Your saved game was damaged, so here is a new deal.</source>
        <translation>La partita salvata era danneggiata: ecco una nuova smazzata.</translation>
    </message>
    <message>
        <source>Your saved game was damaged, and has been restored.</source>
        <translation>La partita salvata era danneggiata ed è stata ripristinata.</translation>
    </message>
    <message>
        <source>Your settings were damaged. Those that could be read are in use.</source>
        <translation>Le impostazioni erano danneggiate. Sono in uso quelle ancora leggibili.</translation>
    </message>
    <message>
        <source>Your statistics were damaged, and have been rebuilt from your history.</source>
        <translation>Le statistiche erano danneggiate e sono state ricostruite dalla cronologia.</translation>
    </message>
    <message>
        <source>Your history was damaged. Every game that could be read has been kept.</source>
        <translation>La cronologia era danneggiata. Tutte le partite leggibili sono state conservate.</translation>
    </message>
    <message>
        <source>Your history of past games is missing.</source>
        <translation>Manca la cronologia delle tue partite.</translation>
    </message>
    <message>
        <source>Your statistics are safe, and a new history starts at {path}.</source>
        <translation>Le statistiche sono intatte e una nuova cronologia inizia in {path}.</translation>
    </message>
    <message>
        <source>Your history was damaged or missing, and has been restored.</source>
        <translation>La cronologia era danneggiata o mancante ed è stata ripristinata.</translation>
    </message>
    <message>
        <source>No game was lost.</source>
        <translation>Nessuna partita è andata smarrita.</translation>
    </message>
    <message>
        <source>Your best results were damaged, and have been rebuilt from your history.</source>
        <translation>I tuoi record erano danneggiati e sono stati ricostruiti dalla cronologia.</translation>
    </message>
    <message>
        <source>Your puzzle progress was damaged. All that could be read has been kept.</source>
        <translation>I progressi nei rompicapi erano danneggiati. Tutto ciò che era leggibile è stato conservato.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>Il salvataggio funziona di nuovo.</translation>
    </message>
    <message>
        <source>{cause}: {path}

You can play on. Saving resumes as soon as it can.</source>
        <translation>{cause}: {path}

Puoi continuare a giocare. Il salvataggio riprenderà appena possibile.</translation>
    </message>
    <message>
        <source>Your game cannot be saved just now.</source>
        <translation>Al momento non è possibile salvare la partita.</translation>
    </message>
    <message>
        <source>Start a new game?</source>
        <translation>Iniziare una nuova partita?</translation>
    </message>
    <message>
        <source>Start a new game of {rules}?</source>
        <translation>Iniziare una nuova partita con la variante «{rules}»?</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nuova partita</translation>
    </message>
    <message>
        <source>You are playing that deal now.</source>
        <translation>Stai già giocando questa smazzata.</translation>
    </message>
    <message>
        <source>Play today&apos;s deal?</source>
        <translation>Giocare la smazzata di oggi?</translation>
    </message>
    <message>
        <source>Play that day&apos;s deal?</source>
        <translation>Giocare la smazzata di quel giorno?</translation>
    </message>
    <message>
        <source>Play deal #{number}?</source>
        <translation>Giocare la smazzata n.&#xa0;{number}?</translation>
    </message>
    <message>
        <source>Play deal #{number} of {rules}?</source>
        <translation>Giocare la smazzata n. {number} con la variante «{rules}»?</translation>
    </message>
    <message>
        <source>Practise this deal?</source>
        <translation>Allenarsi su questa smazzata?</translation>
    </message>
    <message>
        <source>Open this game?</source>
        <translation>Aprire questa partita?</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>to play a game</comment>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Leaving this game does not count as a loss.</source>
        <translation>Se lasci questa partita, non conterà come persa.</translation>
    </message>
    <message>
        <source>This game will wait for you, with its clock stopped.</source>
        <translation>Questa partita ti aspetterà, a cronometro fermo.</translation>
    </message>
    <message>
        <source>Another game is waiting: {name}.</source>
        <extracomment>{name} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>C’è un’altra partita in sospeso: {name}.</translation>
    </message>
    <message>
        <source>It will count as a loss.</source>
        <translation>Conterà come persa.</translation>
    </message>
    <message numerus="yes">
        <source>That ends your streak of %n win(s).</source>
        <translation>
            <numerusform>Si interromperà così la tua serie di %n vittoria.</numerusform>
            <numerusform>Si interromperà così la tua serie di %n vittorie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Riprendila</translation>
    </message>
    <message>
        <source>You can play on; your game is saved after every move.

{error}

The details are in {path}.</source>
        <translation>Puoi continuare a giocare: la partita viene salvata dopo ogni mossa.

{error}

I dettagli sono in {path}.</translation>
    </message>
    <message>
        <source>Something went wrong.</source>
        <translation>Qualcosa è andato storto.</translation>
    </message>
    <message>
        <source>Nothing to auto-finish: no free card is next on its foundation.</source>
        <translation>Niente da completare: nessuna carta libera può salire alla base.</translation>
    </message>
    <message>
        <source>Auto-finish keeps the {card}: the {lower} may need it.</source>
        <translation>Il completamento automatico lascia {card} dov’è: può servire per {lower}.</translation>
    </message>
    <message>
        <source>The position is copied.</source>
        <translation>Posizione copiata.</translation>
    </message>
    <message>
        <source>Games and boards (*.bdgame *.board *.txt);;All files (*)</source>
        <extracomment>A file filter: keep the patterns in brackets, and the two semicolons.</extracomment>
        <translation>Partite e schemi (*.bdgame *.board *.txt);;Tutti i file (*)</translation>
    </message>
    <message>
        <source>Open a board or game</source>
        <translation>Apri schema o partita</translation>
    </message>
    <message>
        <source>The file could not be saved.</source>
        <translation>Impossibile salvare il file.</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>File salvato come {name}.</translation>
    </message>
    <message>
        <source>Save this game</source>
        <translation>Salva la partita</translation>
    </message>
    <message>
        <source>Games (*.bdgame)</source>
        <translation>Partite (*.bdgame)</translation>
    </message>
    <message>
        <source>{cause}

Your game is unchanged.</source>
        <translation>{cause}

La tua partita resta com’era.</translation>
    </message>
    <message>
        <source>That cannot be played.</source>
        <translation>Impossibile giocare questo contenuto.</translation>
    </message>
    <message>
        <source>Export all my data</source>
        <translation>Esporta tutti i miei dati</translation>
    </message>
    <message>
        <source>Exported data (*.json)</source>
        <translation>Dati esportati (*.json)</translation>
    </message>
    <message>
        <source>Export the history as CSV</source>
        <translation>Esporta la cronologia in CSV</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Fogli di calcolo (*.csv)</translation>
    </message>
    <message>
        <source>Exported data (*.json);;All files (*)</source>
        <extracomment>A file filter: keep the patterns in brackets, and the two semicolons.</extracomment>
        <translation>Dati esportati (*.json);;Tutti i file (*)</translation>
    </message>
    <message>
        <source>Import data</source>
        <translation>Importa dati</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Esportazione in corso…</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Non è stato importato nulla.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importazione in corso…</translation>
    </message>
    <message>
        <source>Go on with the imported game in progress?</source>
        <translation>Continuare la partita in corso importata?</translation>
    </message>
    <message>
        <source>Imported. Games new to your history: {count}.</source>
        <translation>Importazione completata. Nuove partite nella cronologia: {count}.</translation>
    </message>
    <message>
        <source>This game can no longer be won.</source>
        <translation>La partita non si può più vincere.</translation>
    </message>
    <message>
        <source>Enter plays it.</source>
        <extracomment>The Enter key makes the move that is shown.</extracomment>
        <translation>Premi Invio per giocare la mossa.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Tip: {tip}</source>
        <translation>Consiglio: {tip}</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>E se…</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>a button: the next choice</comment>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Other moves</source>
        <translation>Altre mosse</translation>
    </message>
    <message>
        <source>Here you played the losing move: {move}.</source>
        <translation>Qui hai giocato la mossa perdente: {move}.</translation>
    </message>
    <message>
        <source>Choice {number} of {count}.</source>
        <translation>Possibilità {number} di {count}.</translation>
    </message>
    <message>
        <source>Played first: {moves}.</source>
        <extracomment>{moves} lists the moves that lead to the position on show.</extracomment>
        <translation>Mosse giocate prima: {moves}.</translation>
    </message>
    <message>
        <source>Show a better move</source>
        <translation>Mostra mossa migliore</translation>
    </message>
    <message>
        <source>The solver found no better move in time.</source>
        <translation>Il maestro non ha trovato in tempo una mossa migliore.</translation>
    </message>
    <message>
        <source>Move {number} lost the game.</source>
        <translation>Con la mossa {number} hai perso la partita.</translation>
    </message>
    <message>
        <source>Move {number} lost the game: {move}.</source>
        <translation>Con la mossa {number} hai perso la partita: {move}.</translation>
    </message>
    <message>
        <source>From here the game cannot be won.</source>
        <translation>Da qui la partita non si può vincere.</translation>
    </message>
    <message>
        <source>Also losing: {moves}.</source>
        <translation>Si perde anche con: {moves}.</translation>
    </message>
    <message>
        <source>Every other move was safe.</source>
        <translation>Ogni altra mossa era sicura.</translation>
    </message>
    <message>
        <source>Safe: {moves}.</source>
        <extracomment>{moves} lists moves after which the game can still be won.</extracomment>
        <translation>Mosse sicure: {moves}.</translation>
    </message>
    <message>
        <source>Not sure: {moves}.</source>
        <translation>Mosse incerte: {moves}.</translation>
    </message>
    <message>
        <source>Cards with a padlock are stuck: point at one, or press ↓, to see why.</source>
        <translation>Le carte con il lucchetto sono bloccate: puntane una, o premi ↓, per vedere perché.</translation>
    </message>
    <message>
        <source>No short reason was found.</source>
        <translation>Non è stata trovata una spiegazione breve.</translation>
    </message>
    <message>
        <source>Back to the game.</source>
        <translation>Si torna alla partita.</translation>
    </message>
    <message>
        <source>Restart</source>
        <comment>a noun: the step that went back to the first move</comment>
        <translation>Ritorno all’inizio</translation>
    </message>
    <message>
        <source>Undone: {moves}.</source>
        <translation>Hai annullato: {moves}.</translation>
    </message>
    <message>
        <source>Picked up the {card}. It can go to: {piles}.</source>
        <translation>Hai preso {card}. Destinazioni possibili: {piles}.</translation>
    </message>
    <message>
        <source>Picked up the {card}. It has nowhere to go.</source>
        <translation>Hai preso {card}. Non ha dove andare.</translation>
    </message>
    <message>
        <source>Losing: {moves}.</source>
        <extracomment>{moves} lists moves that would lose the game.</extracomment>
        <translation>Si perde con: {moves}.</translation>
    </message>
    <message>
        <source>Put back.</source>
        <extracomment>The card that was picked up is back where it was.</extracomment>
        <translation>Carta rimessa a posto.</translation>
    </message>
    <message>
        <source>Paused. The clock is stopped.</source>
        <translation>In pausa. Il cronometro è fermo.</translation>
    </message>
    <message>
        <source>Press {key} to go on.</source>
        <translation>Premi {key} per continuare.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
    </message>
    <message>
        <source>Click or tap to go on</source>
        <translation>Fai clic o tocca per continuare</translation>
    </message>
    <message>
        <source>All cards are up</source>
        <extracomment>A headline: every card is on its foundation.</extracomment>
        <translation>Tutte le carte sulle basi</translation>
    </message>
    <message>
        <source>This game was won.</source>
        <translation>Questa partita è stata vinta.</translation>
    </message>
    <message>
        <source>This game is over, and no longer counts.</source>
        <translation>Questa partita è finita e non conta più.</translation>
    </message>
    <message>
        <source>All cards are up, but this game counted as a loss.</source>
        <translation>Tutte le carte sono sulle basi, ma la partita è stata contata come persa.</translation>
    </message>
    <message>
        <source>Dead end: no move is left.</source>
        <translation>Vicolo cieco: non restano mosse.</translation>
    </message>
    <message>
        <source>Dead end: the only moves go in circles.</source>
        <translation>Vicolo cieco: le mosse rimaste girano a vuoto.</translation>
    </message>
    <message>
        <source>Every card can now go to its foundation.</source>
        <translation>Ora tutte le carte possono salire alle basi.</translation>
    </message>
    <message>
        <source>Drag an uncovered card onto any card one rank higher. Build each suit up from its Ace on the foundations.</source>
        <translation>Trascina una carta libera su una qualsiasi di valore immediatamente superiore. Sulle basi, completa ogni seme dall’asso in su.</translation>
    </message>
    <message>
        <source>Practice: it does not count.</source>
        <translation>Allenamento: la partita non conta.</translation>
    </message>
    <message>
        <source>The daily deal for {day}.</source>
        <translation>Smazzata del giorno: {day}.</translation>
    </message>
    <message>
        <source>Your best on this deal: {best}.</source>
        <extracomment>{best} is such as &quot;71 moves · 3:07&quot;.</extracomment>
        <translation>Il tuo record su questa smazzata: {best}.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Hai vinto!</translation>
    </message>
    <message>
        <source>You beat par!</source>
        <translation>Hai battuto il par!</translation>
    </message>
    <message>
        <source>You matched par!</source>
        <translation>Hai eguagliato il par!</translation>
    </message>
    <message>
        <source>Your fewest moves on this deal</source>
        <translation>Il tuo record di mosse su questa smazzata</translation>
    </message>
    <message>
        <source>Your best time</source>
        <translation>Il tuo miglior tempo</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n vittoria di fila</numerusform>
            <numerusform>%n vittorie di fila</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %n day(s)</source>
        <extracomment>Days in a row on which the daily deal was won.</extracomment>
        <translation>
            <numerusform>Serie giornaliera: %n giorno</numerusform>
            <numerusform>Serie giornaliera: %n giorni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won in {time}, with %n move(s).</source>
        <extracomment>{time} is such as 3:07.</extracomment>
        <translation>
            <numerusform>Hai vinto in {time}, con %n mossa.</numerusform>
            <numerusform>Hai vinto in {time}, con %n mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Today&apos;s deal is ready.</source>
        <translation>La smazzata di oggi ti aspetta.</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>Posizione iniziale.</translation>
    </message>
    <message>
        <source>Move {number} of {count}: {move}.</source>
        <translation>Mossa {number} di {count}: {move}.</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation>La partita è vinta.</translation>
    </message>
    <message>
        <source>It can be won from here.</source>
        <translation>Da qui si può vincere.</translation>
    </message>
    <message>
        <source>It cannot be won from here.</source>
        <translation>Da qui non si può vincere.</translation>
    </message>
    <message>
        <source>Not sure whether it can be won from here.</source>
        <translation>Non è certo se da qui si possa vincere.</translation>
    </message>
    <message>
        <source>Asking the coach counts as help.</source>
        <translation>Chiedere al maestro conta come aiuto.</translation>
    </message>
    <message>
        <source>From here you once went wrong, and then went back.</source>
        <translation>Da qui una volta hai sbagliato strada, per poi tornare indietro.</translation>
    </message>
    <message>
        <source>No move of this game was a losing one.</source>
        <translation>Nessuna mossa di questa partita era perdente.</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Mostra perché</translation>
    </message>
    <message>
        <source>Mistake {number} of {count}.</source>
        <translation>Errore {number} di {count}.</translation>
    </message>
    <message>
        <source>You took this move back.</source>
        <translation>Hai ritirato questa mossa.</translation>
    </message>
    <message>
        <source>Finish this game or today&apos;s deal first.</source>
        <translation>Finisci prima questa partita o la smazzata di oggi.</translation>
    </message>
    <message>
        <source>Won: {score}</source>
        <extracomment>{score} is such as &quot;3:07 · 71 moves&quot;. The player sends this line to a friend.</extracomment>
        <translation>Vinta: {score}</translation>
    </message>
    <message>
        <source>Not won</source>
        <translation>Non vinta</translation>
    </message>
    <message>
        <source>a repeat</source>
        <extracomment>Said of a game whose deal had been won or watched before.</extracomment>
        <translation>smazzata già nota</translation>
    </message>
    <message>
        <source>Your result is copied. A friend can paste it to play this deal.</source>
        <translation>Risultato copiato. Chi lo incolla può giocare questa stessa smazzata.</translation>
    </message>
    <message>
        <source>Repairing your history…</source>
        <translation>Riparazione della cronologia…</translation>
    </message>
    <message>
        <source>Watch</source>
        <comment>a button: see the solution played</comment>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>Watch the solution?</source>
        <translation>Guardare la soluzione?</translation>
    </message>
    <message>
        <source>The solver knows no win for this deal. The game goes on.</source>
        <translation>Il maestro non conosce soluzioni per questa smazzata. La partita continua.</translation>
    </message>
    <message>
        <source>Your game could last be won here, so the solution starts here.</source>
        <translation>Questo è l’ultimo punto in cui potevi vincere, quindi la soluzione parte da qui.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Informazioni</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {qt} and PySide6 under the GNU LGPL, version 3.</source>
        <translation>Software libero con licenza MIT. Usa Qt {qt} e PySide6 con licenza GNU LGPL, versione 3.</translation>
    </message>
    <message>
        <source>The translations were made by an AI model, and await review by native speakers.</source>
        <translation>Le traduzioni sono opera di un modello di IA e attendono la revisione di persone madrelingua.</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Versione {version}</translation>
    </message>
    <message>
        <source>It uses no network: your games stay on this device.</source>
        <translation>Non usa la rete: le tue partite restano su questo dispositivo.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Won on the day</source>
        <translation>Vinta in giornata</translation>
    </message>
    <message>
        <source>Won later</source>
        <translation>Vinta in seguito</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a day&apos;s deal, played but not won</comment>
        <translation>Tentata</translation>
    </message>
    <message>
        <source>Not played</source>
        <comment>a day&apos;s deal</comment>
        <translation>Non giocata</translation>
    </message>
    <message>
        <source>Won this month: {won} of {days}</source>
        <translation>Vinte nel mese: {won} su {days}</translation>
    </message>
    <message>
        <source>Daily streak: {days}</source>
        <extracomment>Days in a row whose deal was won on the day.</extracomment>
        <translation>Serie giornaliera: {days}</translation>
    </message>
    <message>
        <source>Best streak: {days}</source>
        <translation>Serie migliore: {days}</translation>
    </message>
    <message>
        <source>Beside a day: moves over par, and time</source>
        <extracomment>Explains the two small figures beside a day, such as &quot;+3&quot; and &quot;4:12&quot;.</extracomment>
        <translation>Accanto: mosse sopra il par e tempo</translation>
    </message>
    <message>
        <source>Daily calendar</source>
        <translation>Calendario delle smazzate</translation>
    </message>
    <message>
        <source>Month complete</source>
        <extracomment>Said of a month in which every day&apos;s deal is won.</extracomment>
        <translation>Mese completato</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mese precedente</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mese successivo</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Giorni</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation>Percentuale di vittorie nel tempo</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Ancora nessuna partita</translation>
    </message>
    <message>
        <source>{rate} after game {number}</source>
        <translation>{rate} dopo la partita {number}</translation>
    </message>
    <message>
        <source>Par is the number of moves in a short win. Win a game to compare.</source>
        <translation>Il par è il numero di mosse di una soluzione breve. Vinci una partita per fare il confronto.</translation>
    </message>
    <message>
        <source>Moves over par</source>
        <translation>Mosse sopra il par</translation>
    </message>
    <message>
        <source>Winning times, in minutes</source>
        <translation>Durata delle vittorie, in minuti</translation>
    </message>
    <message>
        <source>No wins yet</source>
        <translation>Ancora nessuna vittoria</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in {minutes} min</source>
        <extracomment>A bar of the chart: wins that took this many whole minutes.</extracomment>
        <translation>
            <numerusform>%n vittoria in {minutes} min</numerusform>
            <numerusform>%n vittorie in {minutes} min</numerusform>
        </translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficoltà</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>difficulty</comment>
        <translation>Qualsiasi</translation>
    </message>
    <message>
        <source>Drag</source>
        <comment>a gesture</comment>
        <translation>Trascinamento</translation>
    </message>
    <message>
        <source>Lift a covered card into full view.</source>
        <translation>Solleva una carta che ne ha altre sopra, per vederla tutta.</translation>
    </message>
    <message>
        <source>Move the cursor over the piles.</source>
        <translation>Sposta il cursore tra le pile.</translation>
    </message>
    <message>
        <source>Pick up a card or put it down, or play the hint.</source>
        <translation>Prende o posa una carta, oppure gioca la mossa suggerita.</translation>
    </message>
    <message>
        <source>Jump to the next place that the held card can go.</source>
        <translation>Salta al prossimo posto in cui può andare la carta presa.</translation>
    </message>
    <message>
        <source>Undo and redo, as far as you like.</source>
        <translation>Annulla e ripete le mosse, senza limiti.</translation>
    </message>
    <message>
        <source>Send the card to its foundation, or else to the most sensible column.</source>
        <translation>Manda la carta alla base, altrimenti nella colonna più sensata.</translation>
    </message>
    <message>
        <source>Move a free card.</source>
        <translation>Sposta una carta libera.</translation>
    </message>
    <message>
        <source>Click or tap</source>
        <translation>Clic o tocco</translation>
    </message>
    <message>
        <source>Pick up a free card, then choose where to put it down.</source>
        <translation>Prende una carta libera; poi scegli dove posarla.</translation>
    </message>
    <message>
        <source>Double-click or double-tap</source>
        <translation>Doppio clic o doppio tocco</translation>
    </message>
    <message>
        <source>Hold the right button, or touch and hold</source>
        <translation>Tasto destro premuto o tocco prolungato</translation>
    </message>
    <message>
        <source>Auto-finish: send up every card that no other can need.</source>
        <translation>Autocompleta: manda alle basi ogni carta che non può servire ad altre.</translation>
    </message>
    <message>
        <source>Hint: show a move that leads to a win.</source>
        <translation>Suggerimento: mostra una mossa che porta alla vittoria.</translation>
    </message>
    <message>
        <source>Ask whether the game can still be won. If not, you can rewind.</source>
        <translation>Chiede se si può ancora vincere. In caso contrario, puoi riavvolgere.</translation>
    </message>
    <message>
        <source>Ask why the game is lost, and see the cards that are stuck.</source>
        <translation>Chiede perché la partita è persa e mostra le carte bloccate.</translation>
    </message>
    <message>
        <source>Play today&apos;s deal, or go back to your other game.</source>
        <translation>Apre la smazzata di oggi, o torna all’altra partita.</translation>
    </message>
    <message>
        <source>Put the card back, or leave a review or full screen.</source>
        <translation>Rimette a posto la carta, o esce dall’analisi o dallo schermo intero.</translation>
    </message>
    <message>
        <source>New game, pause, and full screen.</source>
        <translation>Nuova partita, pausa e schermo intero.</translation>
    </message>
    <message>
        <source>Open the menu.</source>
        <translation>Apre il menu.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>a tab: advice on how to win</comment>
        <translation>Consigli</translation>
    </message>
    <message>
        <source>Controls</source>
        <comment>a tab: the mouse and the keys</comment>
        <translation>Comandi</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Mouse o tocco</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastiera</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>Restart now</source>
        <extracomment>A button that closes the program and opens it again, in the language just chosen.</extracomment>
        <translation>Riavvia ora</translation>
    </message>
    <message>
        <source>The language changes at the next start. Your game is kept.</source>
        <translation>La lingua cambierà al prossimo avvio. La partita viene conservata.</translation>
    </message>
    <message>
        <source>A suit cannot go up without them, so uncover them before anything else.</source>
        <translation>Senza di loro un seme non può salire alla base, quindi liberali prima di ogni altra cosa.</translation>
    </message>
    <message>
        <source>When a card has two places to go, choose the suit whose foundation is lowest, with no low card behind it. Here the 9♣ covers only a King.</source>
        <translation>Se una carta ha due posti dove andare, scegli la carta del seme con la base più indietro, che non abbia carte basse sotto. Qui il 9♣ copre solo un re.</translation>
    </message>
    <message>
        <source>A card that goes up does not come back. Even if the 6♠ could go to its foundation, the 5♦ needs it first, to get off the 2♣.</source>
        <translation>Una carta salita alla base non torna indietro. Anche se il 6♠ potesse salire, prima serve al 5♦ per liberare il 2♣.</translation>
    </message>
    <message>
        <source>Every card in the way needs its own place to go. To uncover the A♦ you need a free Ten and then a free Five. If one is missing, wait.</source>
        <translation>Ogni carta d’intralcio ha bisogno di un posto tutto suo. Per liberare l’A♦ servono un dieci libero e poi un cinque libero. Se ne manca uno, aspetta.</translation>
    </message>
    <message>
        <source>How it differs from Baker&apos;s Dozen</source>
        <translation>Cosa cambia rispetto a Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>The same as in Baker&apos;s Dozen</source>
        <translation>Come in Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>Par is the number of moves in a short win that the game has found for the deal. It is something to aim for, and it can sometimes be beaten.</source>
        <translation>Il par è il numero di mosse di una soluzione breve che il gioco ha trovato per la smazzata. È un traguardo a cui puntare, e a volte si può battere.</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>as in golf: the moves in a short win</comment>
        <translation>Par</translation>
    </message>
    <message>
        <source>Move all 52 cards to the foundations: four piles, one for each suit. Cards go up to them in order, from Ace to King.</source>
        <translation>Porta tutte le 52 carte sulle basi: quattro pile, una per seme. Le carte vi salgono in ordine, dall’asso al re.</translation>
    </message>
    <message>
        <source>A card is free when no other covers it. Move one free card at a time, to its foundation or onto a free card of any suit that is one rank higher, such as a Seven onto an Eight.</source>
        <translation>Una carta è libera quando nessun’altra la copre. Sposta una carta libera alla volta, sulla sua base o su una carta libera di qualsiasi seme e di valore immediatamente superiore: ad esempio un sette su un otto.</translation>
    </message>
    <message numerus="yes">
        <source>The game starts with %n Ace(s) already on the foundations, the piles where each suit is collected.</source>
        <translation>
            <numerusform>La partita inizia con %n asso già sulle basi, le pile in cui si raccoglie ciascun seme.</numerusform>
            <numerusform>La partita inizia con %n assi già sulle basi, le pile in cui si raccoglie ciascun seme.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are dealt face up into {columns} columns of {cards}. Nothing is hidden.</source>
        <translation>Le carte si distribuiscono a faccia in su in {columns} colonne da {cards}. Nulla è nascosto.</translation>
    </message>
    <message>
        <source>The Kings</source>
        <translation>I re</translation>
    </message>
    <message>
        <source>In the columns, a King cannot move onto any card, not even an Ace.</source>
        <translation>Nelle colonne un re non può andare su nessuna carta, nemmeno su un asso.</translation>
    </message>
    <message>
        <source>To keep it out of the way, the deal slides it behind the rest of its column.</source>
        <translation>Perché non sia d’intralcio, all’inizio viene infilato sotto le altre carte della sua colonna.</translation>
    </message>
    <message>
        <source>Kings are left where they are dealt, so they may cover other cards.</source>
        <translation>I re restano dove capitano, quindi possono coprire altre carte.</translation>
    </message>
    <message>
        <source>A free King may move into an empty column. No other card may.</source>
        <translation>Un re libero può andare in una colonna vuota. Le altre carte no.</translation>
    </message>
    <message>
        <source>Any free card may move into an empty column.</source>
        <translation>Qualsiasi carta libera può andare in una colonna vuota.</translation>
    </message>
    <message>
        <source>No card may move into an empty column, so a column&apos;s last card is worth keeping.</source>
        <translation>Nessuna carta può andare in una colonna vuota, quindi conviene tenere l’ultima carta di una colonna.</translation>
    </message>
    <message>
        <source>Empty columns</source>
        <translation>Colonne vuote</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>La distribuzione</translation>
    </message>
    <message>
        <source>What moves where</source>
        <translation>Le mosse</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Scopo del gioco</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>a noun: a column&apos;s heading</comment>
        <translation>Smazzata</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Esito</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>how long a game took</comment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>how many a game took</comment>
        <translation>Mosse</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Cronologia</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a button or menu item: go through a game&apos;s moves</comment>
        <translation>Analizza</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a button: play the same deal again</comment>
        <translation>Rigioca</translation>
    </message>
    <message>
        <source>The moves of that game are damaged.</source>
        <translation>Le mosse di quella partita sono danneggiate.</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Vinta con aiuti</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>a game&apos;s result</comment>
        <translation>Vinta</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>a game&apos;s result</comment>
        <translation>Persa</translation>
    </message>
    <message>
        <source>Deal only games that can be won</source>
        <translation>Distribuisci solo smazzate risolvibili</translation>
    </message>
    <message>
        <source>One click or tap moves a card</source>
        <translation>Sposta le carte con un solo clic o tocco</translation>
    </message>
    <message>
        <source>Auto-finish after each move</source>
        <translation>Autocompleta dopo ogni mossa</translation>
    </message>
    <message>
        <source>Always show whether I can still win (counts as help)</source>
        <translation>Mostra sempre se posso ancora vincere (conta come aiuto)</translation>
    </message>
    <message>
        <source>Pointing at a card lights up the cards it may land on</source>
        <translation>Evidenzia dove può andare la carta puntata</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Mostra il cronometro</translation>
    </message>
    <message>
        <source>Show moves and par</source>
        <translation>Mostra mosse e par</translation>
    </message>
    <message>
        <source>Play quiet sounds</source>
        <translation>Riproduci suoni discreti</translation>
    </message>
    <message>
        <source>Cards</source>
        <comment>a setting: the design of the cards</comment>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Basi</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animazione</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>a tab of Preferences: how the game plays</comment>
        <translation>Gioco</translation>
    </message>
    <message>
        <source>Mark the next card that each foundation needs</source>
        <translation>Segna la prossima carta che serve a ogni base</translation>
    </message>
    <message>
        <source>Appearance</source>
        <comment>a tab of Preferences: how the game looks</comment>
        <translation>Aspetto</translation>
    </message>
    <message>
        <source>Table colour</source>
        <translation>Colore del tavolo</translation>
    </message>
    <message>
        <source>Columns</source>
        <comment>a setting: how the columns of cards are arranged</comment>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>Chiaro o scuro</translation>
    </message>
    <message>
        <source>Cards that no other can need go by themselves to the foundations, the four piles where the suits are collected.</source>
        <translation>Le carte che non possono servire ad altre salgono da sole alle basi, le quattro pile in cui si raccolgono i semi.</translation>
    </message>
    <message>
        <source>Par is the number of moves in a short win of the deal.</source>
        <translation>Il par è il numero di mosse di una soluzione breve della smazzata.</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>a design of cards</comment>
        <translation>Classiche</translation>
    </message>
    <message>
        <source>Four colours</source>
        <translation>A quattro colori</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Ad alto contrasto</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blu</translation>
    </message>
    <message>
        <source>Wine</source>
        <comment>a colour</comment>
        <translation>Bordeaux</translation>
    </message>
    <message>
        <source>Slate</source>
        <comment>a colour</comment>
        <translation>Ardesia</translation>
    </message>
    <message>
        <source>Walnut</source>
        <comment>a colour</comment>
        <translation>Noce</translation>
    </message>
    <message>
        <source>Whichever gives larger cards</source>
        <translation>Automatico (carte più grandi)</translation>
    </message>
    <message>
        <source>In one row</source>
        <translation>Su una fila</translation>
    </message>
    <message>
        <source>In two rows</source>
        <translation>Su due file</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>A sinistra</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>A destra</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no animation</comment>
        <translation>Nessuna</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>speed of animation</comment>
        <translation>Veloce</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed of animation</comment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>speed of animation</comment>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a window&apos;s colours</comment>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>Dark</source>
        <comment>a window&apos;s colours</comment>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferenze</translation>
    </message>
    <message>
        <source>Replay a deal</source>
        <translation>Rigioca una smazzata</translation>
    </message>
    <message>
        <source>Deal number or date</source>
        <translation>Numero della smazzata o data</translation>
    </message>
    <message>
        <source>Type a deal number of {rules}, or a date such as {day} for that day&apos;s daily deal.</source>
        <translation>Scrivi il numero di una smazzata di {rules}, oppure una data come {day} per la smazzata di quel giorno.</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>You are playing {rules}. Each rule set has its own statistics.</source>
        <translation>Variante in uso: {rules}. Ognuna ha le proprie statistiche.</translation>
    </message>
    <message>
        <source>New game of {rules}</source>
        <translation>Nuova partita: {rules}</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Scorciatoie da tastiera</translation>
    </message>
    <message>
        <source>Actions and their keys</source>
        <translation>Azioni e relativi tasti</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Azione</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>of the keyboard</comment>
        <translation>Tasti</translation>
    </message>
    <message>
        <source>Change key</source>
        <translation>Cambia tasto</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>Aggiungi tasto</translation>
    </message>
    <message>
        <source>Remove keys</source>
        <translation>Rimuovi tasti</translation>
    </message>
    <message>
        <source>Default keys</source>
        <translation>Tasti predefiniti</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>Ripristina tutto</translation>
    </message>
    <message>
        <source>{key} is already a key for “{action}”.</source>
        <translation>Il tasto {key} è già assegnato a «{action}».</translation>
    </message>
    <message>
        <source>Use it for “{action}” instead?</source>
        <translation>Usarlo invece per «{action}»?</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Usalo</translation>
    </message>
    <message>
        <source>All your changes to the keys will be undone.</source>
        <translation>Tutte le tue modifiche ai tasti andranno perse.</translation>
    </message>
    <message>
        <source>Restore</source>
        <comment>a button: go back to the default keys</comment>
        <translation>Ripristina</translation>
    </message>
    <message>
        <source>Restore the default keys?</source>
        <translation>Ripristinare i tasti predefiniti?</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>nessun tasto</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Premi un tasto</translation>
    </message>
    <message>
        <source>Press the key for “{action}”, or Esc to cancel.</source>
        <translation>Premi il tasto per «{action}», oppure Esc per annullare.</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>how many games</comment>
        <translation>Giocate</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>how many games</comment>
        <translation>Vinte</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>% vittorie</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>wins in a row</comment>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Serie migliore</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Miglior tempo</translation>
    </message>
    <message>
        <source>Time played: {hours} h {minutes} min</source>
        <translation>Tempo di gioco: {hours} h {minutes} min</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiche</translation>
    </message>
    <message>
        <source>Finish a game, and your progress will appear here.</source>
        <translation>Finisci una partita e qui compariranno i tuoi progressi.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Riepilogo</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>a button: set the statistics to zero</comment>
        <translation>Azzera</translation>
    </message>
    <message>
        <source>Won without help: {count}</source>
        <translation>Vinte senza aiuti: {count}</translation>
    </message>
    <message>
        <source>The statistics could not be reset.</source>
        <translation>Impossibile azzerare le statistiche.</translation>
    </message>
    <message>
        <source>Resetting…</source>
        <translation>Azzeramento in corso…</translation>
    </message>
    <message>
        <source>Reset the statistics of {rules}?</source>
        <translation>Azzerare le statistiche di {rules}?</translation>
    </message>
    <message>
        <source>This cannot be undone. Your past games and the daily calendar are kept.</source>
        <translation>L’operazione non si può annullare. La cronologia e il calendario delle smazzate vengono conservati.</translation>
    </message>
    <message>
        <source>{pile}. Stuck: {cards}</source>
        <extracomment>{pile} names a column and its cards; {cards} lists those that block one another.</extracomment>
        <translation>{pile}. Carte bloccate: {cards}</translation>
    </message>
    <message>
        <source>{card}, stuck</source>
        <translation>{card}, carta bloccata</translation>
    </message>
    <message>
        <source>{pile}, uncovered</source>
        <translation>{pile}, carta libera</translation>
    </message>
    <message numerus="yes">
        <source>{pile}, under %n card(s)</source>
        <translation>
            <numerusform>{pile}, sotto %n carta</numerusform>
            <numerusform>{pile}, sotto %n carte</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture {file} is not a deck of cards.</source>
        <translation>L’immagine {file} non è un mazzo di carte.</translation>
    </message>
    <message>
        <source>The deck {file} has no {card}.</source>
        <translation>Nel mazzo {file} manca {card}.</translation>
    </message>
    <message>
        <source>The deck {file} uses effects that cannot be drawn here.</source>
        <translation>Il mazzo {file} usa effetti che qui non si possono disegnare.</translation>
    </message>
    <message>
        <source>The deck {file} cannot be read: it is not an ordinary file.</source>
        <translation>Impossibile leggere il mazzo {file}: non è un file normale.</translation>
    </message>
    <message>
        <source>The deck {file} is no longer there.</source>
        <translation>Il mazzo {file} non c’è più.</translation>
    </message>
    <message>
        <source>The deck {file} cannot be read: {cause}.</source>
        <translation>Impossibile leggere il mazzo {file}. {cause}.</translation>
    </message>
    <message>
        <source>The deck {file} is damaged, or is not an SVG picture.</source>
        <translation>Il mazzo {file} è danneggiato o non è un’immagine SVG.</translation>
    </message>
    <message>
        <source>The {card} has nowhere to go.</source>
        <translation>{card} non ha dove andare.</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Tavolo da gioco</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>a button: take back a move</comment>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>a button: make an undone move again</comment>
        <translation>Ripeti</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>a button: show a good move</comment>
        <translation>Suggerimento</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <translation>Autocompleta</translation>
    </message>
    <message>
        <source>Restart</source>
        <comment>a button: go back to this deal&apos;s first move</comment>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>a menu item: stop the clock</comment>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Torna alla partita</translation>
    </message>
    <message>
        <source>Try for par</source>
        <translation>Punta al par</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Prossimo rompicapo</translation>
    </message>
    <message>
        <source>Take a short lesson</source>
        <translation>Breve lezione</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>Posso ancora vincere?</translation>
    </message>
    <message>
        <source>Why is it lost?</source>
        <translation>Perché è persa?</translation>
    </message>
    <message>
        <source>Rewind</source>
        <comment>a button: go back to where the game could be won</comment>
        <translation>Riavvolgi</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>Guarda la soluzione</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <translation>Prendi o posa</translation>
    </message>
    <message>
        <source>Move the card to its best place</source>
        <translation>Sposta la carta nel posto migliore</translation>
    </message>
    <message>
        <source>Next place for the held card</source>
        <translation>Prossimo posto per la carta presa</translation>
    </message>
    <message>
        <source>Cursor left</source>
        <translation>Cursore a sinistra</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>Cursore a destra</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>Cursore su</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>Cursore giù</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Copia la posizione</translation>
    </message>
    <message>
        <source>Paste a position</source>
        <translation>Incolla una posizione</translation>
    </message>
    <message>
        <source>Copy my result</source>
        <translation>Copia risultato</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Schermo intero</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Esci</translation>
    </message>
    <message>
        <source>File</source>
        <translation>File</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a menu</comment>
        <translation>Modifica</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partita</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>View</source>
        <comment>a menu</comment>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a menu</comment>
        <translation>Finestra</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>a menu</comment>
        <translation>Aiuto</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Contrai</translation>
    </message>
    <message>
        <source>Zoom</source>
        <comment>a menu item on macOS: enlarge the window</comment>
        <translation>Ridimensiona</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <comment>a button: hide this message</comment>
        <translation>Nascondi</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Mossa precedente</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>Mossa successiva</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocità</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>speed of playback</comment>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed of playback</comment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>speed of playback</comment>
        <translation>Veloce</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Prossimo errore</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Gioca da qui</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a button: leave the review</comment>
        <translation>Fine</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>a button: stop a recording</comment>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>to run a recording</comment>
        <translation>Riproduci</translation>
    </message>
    <message>
        <source>Can I win?</source>
        <extracomment>A button of the bar, so keep it short.</extracomment>
        <translation>Posso vincere?</translation>
    </message>
    <message>
        <source>Par is the length of a short win of this deal. You may beat it.</source>
        <translation>Il par è la lunghezza di una soluzione breve di questa smazzata. Potresti batterlo.</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>the number of a move in a game</comment>
        <translation>Mossa</translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} to its foundation (%n move(s)).</source>
        <translation>
            <numerusform>Prima porta {card} alla base (%n mossa).</numerusform>
            <numerusform>Prima porta {card} alla base (%n mosse).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} to an empty column (%n move(s)).</source>
        <translation>
            <numerusform>Prima porta {card} in una colonna vuota (%n mossa).</numerusform>
            <numerusform>Prima porta {card} in una colonna vuota (%n mosse).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} onto the {parent} (%n move(s)).</source>
        <translation>
            <numerusform>Prima porta {card} su {parent} (%n mossa).</numerusform>
            <numerusform>Prima porta {card} su {parent} (%n mosse).</numerusform>
        </translation>
    </message>
    <message>
        <source>To win, move every card up to the foundations: one pile for each suit, from Ace to King. Three cards are left. Move the {first} up, then the {second}, then the {third}.</source>
        <translation>Per vincere, porta tutte le carte sulle basi: una pila per seme, dall’asso al re. Restano tre carte. Fai salire {first}, poi {second}, poi {third}.</translation>
    </message>
    <message>
        <source>A card that nothing covers is free. It can move onto a free card one rank higher, in any suit. Put the {card} on the {parent} to free the {low}, then move them all up.</source>
        <translation>Una carta senza nulla sopra è libera. Può andare su una carta libera di valore immediatamente superiore, di qualsiasi seme. Metti {card} su {parent} per liberare {low}, poi portale tutte alle basi.</translation>
    </message>
    <message>
        <source>Cards move one at a time. Find a place for each card that covers the {low}.</source>
        <translation>Le carte si spostano una alla volta. Trova un posto per ogni carta che copre {low}.</translation>
    </message>
    <message>
        <source>The {parent} could go up now, but it would never come back. The {card} needs it first, to get off the {low}.</source>
        <translation>{parent} potrebbe già salire alla base, ma non tornerebbe più. Prima deve accogliere {card}, per liberare {low}.</translation>
    </message>
    <message>
        <source>An empty column stays empty, so clearing one gains nothing. The {card} and the {other} both fit on the {parent}. Which one needs it?</source>
        <translation>Una colonna vuota resta vuota, quindi svuotarla non serve. Sia {card} sia {other} possono andare su {parent}. Quale delle due carte ne ha bisogno?</translation>
    </message>
    <message>
        <source>Some of the data cannot be read</source>
        <translation>Una parte dei dati non è leggibile</translation>
    </message>
    <message>
        <source>Another window is using the data</source>
        <translation>Un’altra finestra sta usando i dati</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>Prima lezione</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>I miei errori</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} di {count}</translation>
    </message>
    <message>
        <source>That is the whole game. You are ready for a real deal.</source>
        <translation>Il gioco è tutto qui. Ora puoi affrontare una vera smazzata.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Risolto!</translation>
    </message>
    <message>
        <source>Here you once lost with this move: {move}. Find a way to win.</source>
        <translation>Qui una volta hai perso con questa mossa: {move}. Trova il modo di vincere.</translation>
    </message>
    <message>
        <source>Find a way to win. Take care: a tempting move loses.</source>
        <translation>Trova il modo di vincere. Attenzione: c’è una mossa invitante che fa perdere.</translation>
    </message>
    <message>
        <source>Start this puzzle?</source>
        <translation>Iniziare questo rompicapo?</translation>
    </message>
    <message>
        <source>So far, so good: the game can still be won.</source>
        <translation>Fin qui tutto bene: la partita si può ancora vincere.</translation>
    </message>
    <message>
        <source>No easy, medium or hard deals yet</source>
        <translation>Ancora nessuna smazzata facile, media o difficile</translation>
    </message>
    <message>
        <source>Results by difficulty</source>
        <translation>Risultati per difficoltà</translation>
    </message>
    <message>
        <source>{won} of {played} won</source>
        <translation>Vinte: {won} su {played}</translation>
    </message>
    <message>
        <source>No losing moves noted yet</source>
        <translation>Ancora nessuna mossa perdente</translation>
    </message>
    <message>
        <source>Tips that you miss most</source>
        <translation>I consigli che trascuri di più</translation>
    </message>
    <message numerus="yes">
        <source>%n losing move(s)</source>
        <translation>
            <numerusform>%n mossa perdente</numerusform>
            <numerusform>%n mosse perdenti</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rompicapi</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Capitoli</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>Risolti: {solved} su {count}</translation>
    </message>
    <message>
        <source>None yet</source>
        <extracomment>Beneath a chapter&apos;s name, when it has no puzzles.</extracomment>
        <translation>Ancora nessuno</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Rompicapo {number}</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with help</source>
        <translation>Rompicapo {number}, risolto con aiuti</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>Rompicapo {number}, risolto</translation>
    </message>
    <message>
        <source>Learn the game on a few tiny boards.</source>
        <translation>Impara il gioco con qualche piccolo schema.</translation>
    </message>
    <message>
        <source>Each move that loses you a game becomes a puzzle here, once that game has ended.</source>
        <translation>Ogni mossa che ti costa una partita diventa qui un rompicapo, una volta finita quella partita.</translation>
    </message>
    <message>
        <source>From easy to hard. Each can be won, but a tempting move breaks this tip and loses.</source>
        <translation>Dal facile al difficile. Tutti si possono risolvere, ma una mossa invitante ignora questo consiglio e fa perdere.</translation>
    </message>
</context>
</TS>
