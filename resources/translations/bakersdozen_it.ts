<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it_IT" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>The 9 uncovers a 2, and keeps off the 3.</source>
        <extracomment>This and the following texts describe a picture. Numbers are ranks of cards.</extracomment>
        <translation>Il 9 libera un 2 senza coprire il 3.</translation>
    </message>
    <message>
        <source>The other 7 needs that 8 to get off the 3.</source>
        <translation>All’altro 7 serve quell’8 per liberare il 3.</translation>
    </message>
    <message>
        <source>Move this 6, and you have one column fewer to play on.</source>
        <translation>Se sposti questo 6, hai una colonna in meno su cui giocare.</translation>
    </message>
    <message>
        <source>The 4 has to go up first, so the 8 would have to move again.</source>
        <translation>Il 4 deve salire per primo, quindi l’8 andrebbe spostato di nuovo.</translation>
    </message>
    <message>
        <source>One move, and the Ace can go up.</source>
        <translation>Basta una mossa e l’Asso può salire.</translation>
    </message>
    <message>
        <source>Free Aces and Twos first.</source>
        <translation>Libera prima gli Assi e i 2.</translation>
    </message>
    <message>
        <source>A suit cannot get started without them.</source>
        <translation>Senza di loro, un seme non può partire.</translation>
    </message>
    <message>
        <source>Cover the card you will need last.</source>
        <translation>Copri la carta che ti servirà per ultima.</translation>
    </message>
    <message>
        <source>The 8 has two places to go. You will need the 2 long before the King.</source>
        <translation>L’8 può andare in due posti. Il 2 ti servirà molto prima del Re.</translation>
    </message>
    <message>
        <source>Keep a card that another still needs.</source>
        <translation>Tieni una carta che serve ancora a un’altra.</translation>
    </message>
    <message>
        <source>A card that goes up never comes back. The 5 needs this 6 to get off the 2.</source>
        <translation>Una carta che sale non torna più. Al 5 serve questo 6 per liberare il 2.</translation>
    </message>
    <message>
        <source>Check before you dig.</source>
        <translation>Fai i conti prima di scavare.</translation>
    </message>
    <message>
        <source>Each card in the way needs a place. To reach this Ace, you need a 10 and a 5.</source>
        <translation>A ogni carta di mezzo serve un posto. Per arrivare a questo Asso ti servono un 10 e un 5.</translation>
    </message>
    <message numerus="yes">
        <source>About %n more win(s) in 100 deals</source>
        <extracomment>What a habit is worth.</extracomment>
        <translation>
            <numerusform>Circa %n vittoria in più su 100 smazzate</numerusform>
            <numerusform>Circa %n vittorie in più su 100 smazzate</numerusform>
        </translation>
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
        <translation>Un solitario a carte scoperte, con un maestro che conosce la strada</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;bakers;dozen;</source>
        <extracomment>Words that find the game in the desktop&apos;s search. End each with a semicolon.</extracomment>
        <translation>solitario;pazienza;carte;solitaire;bakers;dozen;</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Sfida di oggi</translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen game</source>
        <extracomment>The type of a saved game&apos;s file, as a file manager names it.</extracomment>
        <translation>Partita di Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>Solitaire with every card face up</source>
        <extracomment>The game in one line, in a software centre.</extracomment>
        <translation>Un solitario a carte scoperte</translation>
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
        <translation>La carta {card} è sulla sua base: torna giù solo se annulli.</translation>
    </message>
    <message>
        <source>The {card} is covered: only a free card can move.</source>
        <translation>La carta {card} ne ha altre sopra: si spostano solo le carte libere.</translation>
    </message>
    <message>
        <source>The {target} is not a free card in another column.</source>
        <translation>La carta {target} non è una carta libera di un’altra colonna.</translation>
    </message>
    <message>
        <source>The {card} cannot go on the {target}: it needs a card one rank higher.</source>
        <translation>La carta {card} non va sulla carta {target}: gliene serve una più alta di uno.</translation>
    </message>
    <message>
        <source>No card is higher than the {card}, so it cannot go on another card.</source>
        <translation>Niente è più alto della carta {card}, che quindi non può andare su un’altra.</translation>
    </message>
    <message>
        <source>The {card} belongs on the foundation of its own suit.</source>
        <translation>La carta {card} va sulla base del suo seme.</translation>
    </message>
    <message>
        <source>The {card} must wait: its foundation needs the {target} next.</source>
        <translation>La carta {card} deve aspettare: sulla sua base ora va la carta {target}.</translation>
    </message>
    <message>
        <source>An empty column takes nothing.</source>
        <translation>Una colonna vuota non accetta carte.</translation>
    </message>
    <message>
        <source>An empty column takes only a King.</source>
        <translation>Una colonna vuota accetta solo un Re.</translation>
    </message>
    <message>
        <source>There is no such empty column for the {card}.</source>
        <translation>Quella colonna vuota non esiste: la carta {card} non può andarci.</translation>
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
        <translation>Riga {line}: troppe colonne a partire dalla carta {card}; {rules} ne ha {count}. La variante è quella giusta?</translation>
    </message>
    <message>
        <source>Line {line}: {card} appears twice; it is also on line {first}.</source>
        <translation>Riga {line}: la carta {card} compare due volte; è anche alla riga {first}.</translation>
    </message>
    <message>
        <source>{card} is missing: it is in no column, nor on the foundations of line {line}.</source>
        <translation>Manca la carta {card}: non è in nessuna colonna, né sulle basi della riga {line}.</translation>
    </message>
    <message>
        <source>{card} is missing: it cannot be on its foundation while {lowest} is on line {line}.</source>
        <translation>Manca la carta {card}: non può essere sulla base se la carta {lowest} è alla riga {line}.</translation>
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
        <source>Getting your past games ready…</source>
        <translation>Preparazione della cronologia…</translation>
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
        <source>No card needs the {card}.</source>
        <translation>La carta {card} non serve a nessun’altra.</translation>
    </message>
    <message>
        <source>You can win without building on the {card}.</source>
        <translation>Puoi vincere senza mettere nulla su {card}.</translation>
    </message>
    <message>
        <source>The {card} lies over the {goal}.</source>
        <translation>La carta {card} copre {goal}.</translation>
    </message>
    <message>
        <source>The {goal} has to wait for the {card}.</source>
        <translation>La carta {goal} deve aspettare {card}.</translation>
    </message>
    <message>
        <source>That frees the {card} for the {other}.</source>
        <translation>Così liberi {card} per {other}.</translation>
    </message>
    <message>
        <source>That digs toward the {card}, a place for the {other}.</source>
        <translation>Così scavi verso {card}, un posto per {other}.</translation>
    </message>
    <message>
        <source>That frees the {card} to go up.</source>
        <translation>Così liberi {card} perché salga.</translation>
    </message>
    <message>
        <source>That digs toward the {card}, which is to go up.</source>
        <translation>Così scavi verso {card}, che deve salire.</translation>
    </message>
    <message>
        <source>That makes room for the {card}.</source>
        <translation>Così fai posto a {card}.</translation>
    </message>
    <message>
        <source>The {card} moves before the {other} covers it.</source>
        <translation>La carta {card} si sposta prima che {other} la copra.</translation>
    </message>
    <message>
        <source>It uses the last free {rank}, but the {card} can have the {parent} later.</source>
        <extracomment>{rank} is such as &quot;8&quot; or &quot;Queen&quot;.</extracomment>
        <translation>Usa l’ultima carta libera di valore {rank}, ma {card} potrà andare su {parent}.</translation>
    </message>
    <message>
        <source>It uses the last free {rank}, but the {card} can do without.</source>
        <translation>Usa l’ultima carta libera di valore {rank}, ma {card} può farne a meno.</translation>
    </message>
    <message>
        <source>That empties its column.</source>
        <translation>Così svuoti la sua colonna.</translation>
    </message>
    <message>
        <source>There is no daily deal for {day}: they run from {first} to {last}.</source>
        <translation>Non c’è una sfida per il giorno {day}. Prima data: {first}; ultima: {last}.</translation>
    </message>
    <message>
        <source>Only Baker&apos;s Dozen has a daily deal.</source>
        <translation>Solo Baker&apos;s Dozen ha la sfida del giorno.</translation>
    </message>
    <message>
        <source>The deal for {day} is not out yet.</source>
        <translation>La sfida del giorno {day} non è ancora uscita.</translation>
    </message>
    <message>
        <source>“{text}” is not a date: write it as YYYY-MM-DD.</source>
        <extracomment>Use your own letters for year, month and day, but keep their order and the hyphens.</extracomment>
        <translation>«{text}» non è una data: scrivila come AAAA-MM-GG.</translation>
    </message>
    <message>
        <source>The next daily deal comes at {time}.</source>
        <extracomment>{time} is a time of day where the player is, such as &quot;17:00&quot; or &quot;5:00 PM&quot;.</extracomment>
        <translation>La prossima sfida del giorno esce alle ore {time}.</translation>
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
        <source>This data is damaged at {value}.</source>
        <extracomment>{value} is a name and its value as the file has them, such as &quot;won&quot;: 7.</extracomment>
        <translation>Questi dati sono danneggiati in questo punto: {value}.</translation>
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
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n stella</numerusform>
            <numerusform>%n stelle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <extracomment>This and the following stand in a line such as &quot;Hard · 2 hints · 5 undos&quot;.</extracomment>
        <translation>
            <numerusform>%n annullamento</numerusform>
            <numerusform>%n annullamenti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n restart(s)</source>
        <translation>
            <numerusform>%n ripartenza</numerusform>
            <numerusform>%n ripartenze</numerusform>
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
        <extracomment>A use of &quot;Can I win?&quot;.</extracomment>
        <translation>
            <numerusform>%n verifica</numerusform>
            <numerusform>%n verifiche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rewind(s)</source>
        <translation>
            <numerusform>%n salto indietro</numerusform>
            <numerusform>%n salti indietro</numerusform>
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
        <translation>{card} sulla base</translation>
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
        <source>Why?</source>
        <translation>Perché?</translation>
    </message>
    <message>
        <source>This game can&apos;t be won any more.</source>
        <translation>Questa partita non si può più vincere.</translation>
    </message>
    <message>
        <source>Show the plan</source>
        <extracomment>A button: show the next few moves, and what they are for.</extracomment>
        <translation>Mostra il piano</translation>
    </message>
    <message>
        <source>{phrase}.</source>
        <extracomment>A move (&quot;8♥ onto 9♣&quot;) or a game&apos;s name as a sentence of its own. Only the stop can change.</extracomment>
        <translation>{phrase}.</translation>
    </message>
    <message>
        <source>Toward the {card}.</source>
        <extracomment>The headline of a hint. {card} is the card that it means to get to its foundation.</extracomment>
        <translation>Verso {card}.</translation>
    </message>
    <message>
        <source>Toward the {card}, {number} of {count}.</source>
        <extracomment>As &quot;Toward the {card}.&quot;, for one of several steps.</extracomment>
        <translation>Verso {card}, {number} di {count}.</translation>
    </message>
    <message>
        <source>{move}. {reason}</source>
        <extracomment>{move} is such as &quot;8♥ onto 9♣&quot;, and {reason} is a whole sentence.</extracomment>
        <translation>{move}. {reason}</translation>
    </message>
    <message>
        <source>It is too hard to tell whether you can win from here.</source>
        <translation>È troppo difficile dire se da qui puoi vincere.</translation>
    </message>
    <message>
        <source>Back to a sure win</source>
        <extracomment>A button: undo to the last position that is known to be winnable.</extracomment>
        <translation>Torna dove si vince</translation>
    </message>
    <message>
        <source>Next step</source>
        <extracomment>A button: show the plan&apos;s next step, or after the last its first, without playing it.</extracomment>
        <translation>Prossimo passo</translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>Rivedi</translation>
    </message>
    <message>
        <source>No sure move was found.</source>
        <translation>Non ho trovato mosse sicure.</translation>
    </message>
    <message>
        <source>There was never a way to win this board.</source>
        <extracomment>A board is a position that was opened from a file, or pasted.</extracomment>
        <translation>Questo schema non è mai stato risolvibile.</translation>
    </message>
    <message>
        <source>There was never a way to win this deal.</source>
        <translation>Questa smazzata non è mai stata risolvibile.</translation>
    </message>
    <message>
        <source>Yes, you can still win.</source>
        <translation>Sì, puoi ancora vincere.</translation>
    </message>
    <message>
        <source>No card can go up just now.</source>
        <translation>Per ora nessuna carta può salire.</translation>
    </message>
    <message>
        <source>The {card} stays for now: the {lower} may need it.</source>
        <translation>Per ora la carta {card} resta giù: può servire alla carta {lower}.</translation>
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
        <translation>Sfida del giorno n. {number}</translation>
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
        <source>{first} and {second}</source>
        <extracomment>The last item of a list, after the others.</extracomment>
        <translation>{first} e {second}</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>Un altro giro</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Allenamento</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <translation>Da una tua partita</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>Such as &quot;Best time: 3:07&quot;. Only the punctuation can change.</extracomment>
        <translation>{name}: {value}</translation>
    </message>
    <message>
        <source>Or try a puzzle, a small endgame to win.</source>
        <translation>Oppure prova un rompicapo, un piccolo finale da vincere.</translation>
    </message>
    <message>
        <source>Your level is {level}, out of 100.</source>
        <translation>Il tuo livello è {level} su 100.</translation>
    </message>
    <message>
        <source>Your level rose to {level}, out of 100.</source>
        <translation>Il tuo livello è salito a {level} su 100.</translation>
    </message>
    <message>
        <source>The next drills will be a little easier.</source>
        <translation>I prossimi esercizi saranno un po’ più facili.</translation>
    </message>
    <message>
        <source>What you missed comes back in a day.</source>
        <translation>Quello che hai sbagliato torna tra un giorno.</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <extracomment>The score of a round of drills.</extracomment>
        <translation>Punteggio: {right} su {count}</translation>
    </message>
    <message>
        <source>Next time</source>
        <extracomment>It stands before a sentence of advice.</extracomment>
        <translation>La prossima volta</translation>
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
        <source>That deck cannot be used.</source>
        <translation>Impossibile usare questo mazzo.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Ci penso…</translation>
    </message>
    <message>
        <source>By move {number} the game was lost.</source>
        <translation>Alla mossa {number} la partita era ormai persa.</translation>
    </message>
    <message>
        <source>It is too hard to tell which move lost it.</source>
        <translation>È troppo difficile dire quale mossa l’abbia fatta perdere.</translation>
    </message>
    <message>
        <source>Find a better move.</source>
        <translation>Trova una mossa migliore.</translation>
    </message>
    <message>
        <source>That is the same mistake.</source>
        <translation>È lo stesso errore.</translation>
    </message>
    <message>
        <source>That loses too.</source>
        <translation>Anche questa fa perdere.</translation>
    </message>
    <message>
        <source>That solves it!</source>
        <translation>Ecco la soluzione!</translation>
    </message>
    <message>
        <source>Safe, but the trap is still there.</source>
        <translation>È sicura, ma la trappola resta.</translation>
    </message>
    <message>
        <source>Keep going, or take it back.</source>
        <translation>Continua o annulla la mossa.</translation>
    </message>
    <message>
        <source>Good start.</source>
        <translation>Buon inizio.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>Continua.</translation>
    </message>
    <message>
        <source>Proof</source>
        <comment>a button: list the facts that prove a loss</comment>
        <translation>Prova</translation>
    </message>
    <message numerus="yes">
        <source>The {card} cost %n extra move(s).</source>
        <translation>
            <numerusform>La carta {card} è costata %n mossa in più.</numerusform>
            <numerusform>La carta {card} è costata %n mosse in più.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves between columns: {count}. To beat: {to_beat}.</source>
        <extracomment>Moves to the foundations are not counted.</extracomment>
        <translation>Mosse tra colonne: {count}. Da battere: {to_beat}.</translation>
    </message>
    <message>
        <source>You beat it!</source>
        <translation>Hai fatto meglio!</translation>
    </message>
    <message>
        <source>That is no shorter.</source>
        <translation>Così non è più breve.</translation>
    </message>
    <message numerus="yes">
        <source>Win from here in fewer than %n move(s) between columns.</source>
        <translation>
            <numerusform>Vinci da qui in meno di %n mossa tra colonne.</numerusform>
            <numerusform>Vinci da qui in meno di %n mosse tra colonne.</numerusform>
        </translation>
    </message>
    <message>
        <source>What you did.</source>
        <translation>Come hai giocato.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Annullala</translation>
    </message>
    <message>
        <source>That loses.</source>
        <translation>Questa fa perdere.</translation>
    </message>
    <message>
        <source>That is safe.</source>
        <translation>Questa è sicura.</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>a button</comment>
        <extracomment>A button: take back all the moves that were tried in a review.</extracomment>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>a button: stop showing moves</comment>
        <translation>Ferma</translation>
    </message>
    <message>
        <source>These cards can simply go up.</source>
        <translation>Queste carte possono salire e basta.</translation>
    </message>
    <message>
        <source>Show a win</source>
        <translation>Come vincere</translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}.</source>
        <translation>Il file danneggiato è conservato come {path}.</translation>
    </message>
    <message>
        <source>Your saved games were damaged or missing.</source>
        <translation>Le partite salvate erano danneggiate o mancanti.</translation>
    </message>
    <message>
        <source>Everything that could be read has been kept.</source>
        <translation>Tutto ciò che era leggibile è stato conservato.</translation>
    </message>
    <message>
        <source>Your games cannot be saved just now.</source>
        <translation>Al momento non è possibile salvare le partite.</translation>
    </message>
    <message>
        <source>Your games cannot be backed up just now.</source>
        <translation>Al momento non è possibile fare il backup delle partite.</translation>
    </message>
    <message>
        <source>You can play on. Saving resumes as soon as it can.</source>
        <translation>Puoi continuare a giocare. Il salvataggio riprenderà appena possibile.</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Salva una copia…</translation>
    </message>
    <message>
        <source>Save a copy elsewhere before you quit? You can import it later.</source>
        <translation>Vuoi salvare una copia altrove prima di uscire? Potrai importarla in seguito.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Esci comunque</translation>
    </message>
    <message>
        <source>The backup may lack your latest moves. No file will be deleted.</source>
        <translation>Nel backup potrebbero mancare le ultime mosse. Nessun file sarà eliminato.</translation>
    </message>
    <message>
        <source>There is no backup. If you start again, your statistics are kept.</source>
        <translation>Non c’è un backup. Se ricominci, le statistiche restano.</translation>
    </message>
    <message>
        <source>Use the backup</source>
        <translation>Usa il backup</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>Your games cannot be opened.</source>
        <translation>Non è possibile aprire le tue partite.</translation>
    </message>
    <message>
        <source>Play without saving</source>
        <translation>Gioca senza salvare</translation>
    </message>
    <message>
        <source>Past games that are gone from the list: {count}. Your statistics still count them.</source>
        <translation>Partite sparite dalla cronologia: {count}. Contano ancora nelle tue statistiche.</translation>
    </message>
    <message>
        <source>Your saved games were out of date.</source>
        <translation>Le partite salvate non erano aggiornate.</translation>
    </message>
    <message>
        <source>Some of your settings could not be read. The rest are in use.</source>
        <translation>Alcune preferenze sono illeggibili. Le altre sono in uso.</translation>
    </message>
    <message>
        <source>{path} is incomplete.</source>
        <translation>Il file {path} è incompleto.</translation>
    </message>
    <message>
        <source>These lines of {path} are not understood:</source>
        <translation>Queste righe di {path} non sono riconosciute:</translation>
    </message>
    <message>
        <source>Your latest moves or practice may be missing.</source>
        <translation>Potrebbero mancare le ultime mosse o gli ultimi esercizi.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>Il salvataggio funziona di nuovo.</translation>
    </message>
    <message>
        <source>Your settings cannot be saved just now.</source>
        <translation>Al momento non è possibile salvare le preferenze.</translation>
    </message>
    <message>
        <source>Start a new game?</source>
        <translation>Vuoi iniziare una nuova partita?</translation>
    </message>
    <message>
        <source>Start a new game of {rules}?</source>
        <translation>Vuoi iniziare una nuova partita a {rules}?</translation>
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
        <translation>Vuoi giocare la sfida di oggi?</translation>
    </message>
    <message>
        <source>Play that day&apos;s deal?</source>
        <translation>Vuoi giocare la sfida di quel giorno?</translation>
    </message>
    <message>
        <source>Play deal #{number}?</source>
        <translation>Vuoi giocare la smazzata n. {number}?</translation>
    </message>
    <message>
        <source>Play deal #{number} of {rules}?</source>
        <translation>Vuoi giocare la smazzata n. {number} di {rules}?</translation>
    </message>
    <message>
        <source>Practise this deal?</source>
        <translation>Vuoi allenarti su questa smazzata?</translation>
    </message>
    <message>
        <source>Open {name}?</source>
        <extracomment>{name} is a file&apos;s name, or such as &quot;Deal #12&quot;.</extracomment>
        <translation>Vuoi aprire {name}?</translation>
    </message>
    <message>
        <source>Open the pasted board?</source>
        <translation>Vuoi aprire lo schema incollato?</translation>
    </message>
    <message>
        <source>Go on with the saved game, {name}?</source>
        <extracomment>{name} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>Vuoi riprendere la partita salvata, {name}?</translation>
    </message>
    <message>
        <source>It is a game of yours, further on.</source>
        <translation>È una tua partita, a un punto più avanzato.</translation>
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
        <source>It replaces the game on the table: {name}.</source>
        <extracomment>{name} is such as &quot;Opened board · 12 moves&quot;.</extracomment>
        <translation>Sostituisce la partita sul tavolo: {name}.</translation>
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
        <translation>Con questo non si può giocare.</translation>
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
        <source>Are these the missing games?</source>
        <translation>Sono queste le partite andate smarrite?</translation>
    </message>
    <message>
        <source>The statistics count some games whose records were lost. Old games that may be among them: {count}.</source>
        <translation>Le statistiche contano alcune partite i cui dati sono andati persi. Vecchie partite che potrebbero essere tra queste: {count}.</translation>
    </message>
    <message>
        <source>The same games</source>
        <translation>Sono le stesse</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Sono altre</translation>
    </message>
    <message>
        <source>Games from before a reset, not in your statistics: {count}.</source>
        <translation>Partite precedenti a un azzeramento, escluse dalle statistiche: {count}.</translation>
    </message>
    <message>
        <source>Imported. Games new to your history: {count}.</source>
        <translation>Importazione completata. Nuove partite nella cronologia: {count}.</translation>
    </message>
    <message>
        <source>↑ It&apos;s safe</source>
        <extracomment>The arrow is the key that gives this answer.</extracomment>
        <translation>↑ È sicura</translation>
    </message>
    <message>
        <source>↓ It loses</source>
        <translation>↓ Fa perdere</translation>
    </message>
    <message>
        <source>It is safe if you can still win after it.</source>
        <translation>Una mossa è sicura se dopo puoi ancora vincere.</translation>
    </message>
    <message>
        <source>That uses up the last free {rank}. Could you still win?</source>
        <translation>Così usi l’ultima carta libera di valore {rank}. Potresti ancora vincere?</translation>
    </message>
    <message>
        <source>Safe or not?</source>
        <translation>Sicura o no?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Mi arrendo</translation>
    </message>
    <message>
        <source>This move loses.</source>
        <translation>Questa mossa fa perdere.</translation>
    </message>
    <message numerus="yes">
        <source>Do it in %n move(s), and keep the game winnable.</source>
        <translation>
            <numerusform>Fallo in %n mossa, in modo da poter ancora vincere.</numerusform>
            <numerusform>Fallo in %n mosse, in modo da poter ancora vincere.</numerusform>
        </translation>
    </message>
    <message>
        <source>The short way</source>
        <extracomment>The name of a kind of drill.</extracomment>
        <translation>La via breve</translation>
    </message>
    <message>
        <source>Every move counts, also to a foundation. There is none to spare.</source>
        <translation>Ogni mossa conta, anche verso una base. Non ne avanza nessuna.</translation>
    </message>
    <message>
        <source>Get the {card} out.</source>
        <translation>Tira fuori la carta {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Uncover it within %n move(s), and keep the game winnable.</source>
        <translation>
            <numerusform>Liberala in %n mossa, in modo da poter ancora vincere.</numerusform>
            <numerusform>Liberala entro %n mosse, in modo da poter ancora vincere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n move(s) left. Keep the game winnable.</source>
        <translation>
            <numerusform>Ti resta %n mossa. Non compromettere la partita.</numerusform>
            <numerusform>Ti restano %n mosse. Non compromettere la partita.</numerusform>
        </translation>
    </message>
    <message>
        <source>This try doesn&apos;t count.</source>
        <translation>Questo tentativo non conta.</translation>
    </message>
    <message>
        <source>You found the short way!</source>
        <translation>Hai trovato la via breve!</translation>
    </message>
    <message>
        <source>You avoided this trap.</source>
        <translation>Hai evitato questa trappola.</translation>
    </message>
    <message>
        <source>This move is a detour.</source>
        <extracomment>A detour is a way that works, but takes more moves than it needs to.</extracomment>
        <translation>Questa mossa allunga la strada.</translation>
    </message>
    <message>
        <source>You avoided this detour.</source>
        <translation>Hai evitato questa deviazione.</translation>
    </message>
    <message>
        <source>At least 2 extra moves</source>
        <translation>Almeno 2 mosse in più</translation>
    </message>
    <message>
        <source>Out of moves: this one was too slow.</source>
        <translation>Mosse finite: questa era troppo lenta.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tocca a te</translation>
    </message>
    <message>
        <source>Yes, it loses.</source>
        <translation>Sì, fa perdere.</translation>
    </message>
    <message>
        <source>Sorry, it loses.</source>
        <translation>Purtroppo fa perdere.</translation>
    </message>
    <message>
        <source>Yes, it&apos;s safe.</source>
        <translation>Sì, è sicura.</translation>
    </message>
    <message>
        <source>In fact, it&apos;s safe.</source>
        <translation>In realtà è sicura.</translation>
    </message>
    <message>
        <source>There is no way to win from here.</source>
        <translation>Da qui non c’è modo di vincere.</translation>
    </message>
    <message>
        <source>You got it out!</source>
        <translation>L’hai tirata fuori!</translation>
    </message>
    <message>
        <source>Now the {card} is free, and you can still win.</source>
        <translation>Ora la carta {card} è libera e puoi ancora vincere.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>That gets the {card} out, and you can still win.</source>
        <translation>Così tiri fuori {card} e puoi ancora vincere.</translation>
    </message>
    <message numerus="yes">
        <source>That sends the {card} up in %n move(s).</source>
        <translation>
            <numerusform>Così {card} sale in %n mossa.</numerusform>
            <numerusform>Così {card} sale in %n mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Buttons: {names}.</source>
        <extracomment>A screen reader then hears the names of the buttons that Tab leads to.</extracomment>
        <translation>Pulsanti: {names}.</translation>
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
        <translation>In mano: {card}. Posti possibili: {piles}.</translation>
    </message>
    <message>
        <source>Picked up the {card}. It has nowhere to go.</source>
        <translation>In mano: {card}. Nessun posto possibile.</translation>
    </message>
    <message>
        <source>Losing: {moves}.</source>
        <extracomment>{moves} lists moves that would lose the game.</extracomment>
        <translation>Mosse perdenti: {moves}.</translation>
    </message>
    <message>
        <source>Put back.</source>
        <extracomment>The card that was picked up is back where it was.</extracomment>
        <translation>Carta rimessa a posto.</translation>
    </message>
    <message>
        <source>Arrow: {move}.</source>
        <extracomment>This and the next two tell a screen reader what is drawn on the table.</extracomment>
        <translation>Freccia: {move}.</translation>
    </message>
    <message>
        <source>Stuck: {cards}.</source>
        <translation>Carte bloccate: {cards}.</translation>
    </message>
    <message>
        <source>Highlighted: {cards}.</source>
        <translation>In evidenza: {cards}.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
    </message>
    <message>
        <source>The clock has stopped.</source>
        <translation>Il cronometro è fermo.</translation>
    </message>
    <message>
        <source>All cards are up</source>
        <extracomment>A headline: every card is on its foundation.</extracomment>
        <translation>Tutte le carte sono salite</translation>
    </message>
    <message>
        <source>The daily deal for {day}.</source>
        <translation>Sfida del giorno: {day}.</translation>
    </message>
    <message>
        <source>Welcome! Every card is face up.</source>
        <translation>Ciao! Qui si gioca a carte scoperte.</translation>
    </message>
    <message>
        <source>hints</source>
        <comment>after “You used”</comment>
        <extracomment>This and the next three end the sentence &quot;You used …&quot;.</extracomment>
        <translation>i suggerimenti</translation>
    </message>
    <message>
        <source>“Can I win?”</source>
        <comment>after “You used”</comment>
        <translation>«Posso vincere?»</translation>
    </message>
    <message>
        <source>“Undo the mistake”</source>
        <comment>after “You used”</comment>
        <translation>«Annulla l’errore»</translation>
    </message>
    <message>
        <source>the review</source>
        <comment>after “You used”</comment>
        <translation>l’analisi</translation>
    </message>
    <message>
        <source>Almost every deal can be won.</source>
        <translation>Quasi ogni smazzata si può vincere.</translation>
    </message>
    <message>
        <source>There are no moves left.</source>
        <translation>Non ci sono più mosse.</translation>
    </message>
    <message>
        <source>The only moves left go round in circles.</source>
        <translation>Le mosse rimaste fanno solo girare in tondo.</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>Tutto bloccato!</translation>
    </message>
    <message>
        <source>That move loses the game, as it did before.</source>
        <translation>Questa mossa fa perdere, come prima.</translation>
    </message>
    <message>
        <source>The same mistake!</source>
        <translation>Lo stesso errore!</translation>
    </message>
    <message>
        <source>This game has ended.</source>
        <translation>Questa partita è finita.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Hai vinto!</translation>
    </message>
    <message>
        <source>Your first win!</source>
        <translation>La tua prima vittoria!</translation>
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
        <source>You took {time}.</source>
        <translation>Ci hai messo {time}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) in {time}.</source>
        <extracomment>{time} is such as 3:07.</extracomment>
        <translation>
            <numerusform>%n mossa in {time}.</numerusform>
            <numerusform>%n mosse in {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>See my extra moves</source>
        <translation>Le mie mosse in più</translation>
    </message>
    <message>
        <source>Par is {par}.</source>
        <translation>Il par è {par}.</translation>
    </message>
    <message>
        <source>A very good win takes {par}: we call that par.</source>
        <extracomment>As in golf, par is the number of moves in a very good win.</extracomment>
        <translation>Un’ottima vittoria richiede {par} mosse: è il cosiddetto par.</translation>
    </message>
    <message>
        <source>A win without help earns more stars. You used {help}.</source>
        <extracomment>{help} lists one or more of the names above, such as &quot;hints&quot;.</extracomment>
        <translation>Vincere senza aiuti vale più stelle. Hai usato {help}.</translation>
    </message>
    <message>
        <source>A win without help earns more stars. You had help with this deal before.</source>
        <translation>Vincere senza aiuti vale più stelle. Hai già avuto aiuti in questa smazzata.</translation>
    </message>
    <message numerus="yes">
        <source>The third star takes %n move(s) fewer.</source>
        <translation>
            <numerusform>La terza stella richiede %n mossa in meno.</numerusform>
            <numerusform>La terza stella richiede %n mosse in meno.</numerusform>
        </translation>
    </message>
    <message>
        <source>The third star takes fewer moves.</source>
        <translation>La terza stella richiede meno mosse.</translation>
    </message>
    <message>
        <source>That is your best time!</source>
        <translation>È il tuo miglior tempo!</translation>
    </message>
    <message>
        <source>That is your best on this deal!</source>
        <translation>È il tuo record su questa smazzata!</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row!</source>
        <extracomment>Days in a row on which the daily deal was won.</extracomment>
        <translation>
            <numerusform>Sei a %n giorno di fila!</numerusform>
            <numerusform>Sei a %n giorni di fila!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n win(s) in a row!</source>
        <translation>
            <numerusform>Sei a %n vittoria di fila!</numerusform>
            <numerusform>Sei a %n vittorie di fila!</numerusform>
        </translation>
    </message>
    <message>
        <source>That used up the last free {rank}. The {card} may still need one.</source>
        <translation>Hai usato l’ultima carta libera di valore {rank}. Può ancora servirne una alla carta {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Your best on this deal is %n move(s).</source>
        <translation>
            <numerusform>Il tuo record su questa smazzata è di %n mossa.</numerusform>
            <numerusform>Il tuo record su questa smazzata è di %n mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every card can go up now.</source>
        <translation>Ora tutte le carte possono salire.</translation>
    </message>
    <message>
        <source>This is practice: it doesn&apos;t count.</source>
        <translation>È un allenamento: non conta.</translation>
    </message>
    <message>
        <source>Tip: point at a card. The cards that it could move onto light up.</source>
        <translation>Consiglio: punta una carta. Si illuminano quelle su cui potrebbe andare.</translation>
    </message>
    <message>
        <source>Tip: press a rank&apos;s key, and then Enter, to move a card.</source>
        <translation>Consiglio: per muovere una carta, premi il tasto del suo valore e poi Invio.</translation>
    </message>
    <message>
        <source>Can you beat that?</source>
        <translation>Sai fare di meglio?</translation>
    </message>
    <message numerus="yes">
        <source>Your friend earned %n star(s).</source>
        <translation>
            <numerusform>Chi ti sfida ha ottenuto %n stella.</numerusform>
            <numerusform>Chi ti sfida ha ottenuto %n stelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>A challenge!</source>
        <translation>Ti hanno sfidato!</translation>
    </message>
    <message>
        <source>Find the way to win. Take care: a tempting move loses.</source>
        <translation>Trova come vincere. Attenzione: una mossa invitante fa perdere.</translation>
    </message>
    <message>
        <source>{chapter}, {number} of {count}.</source>
        <translation>{chapter}, {number} di {count}.</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>Posizione iniziale.</translation>
    </message>
    <message>
        <source>Asking the coach counts as help.</source>
        <translation>Chiedere al maestro conta come aiuto.</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Giocala</translation>
    </message>
    <message>
        <source>Play step {number}</source>
        <translation>Gioca il passo {number}</translation>
    </message>
    <message>
        <source>No earlier point was found from which you can win.</source>
        <translation>Non ho trovato un punto precedente da cui puoi vincere.</translation>
    </message>
    <message>
        <source>No need to go back: you can still win.</source>
        <translation>Non serve tornare indietro: puoi ancora vincere.</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s). You can win from here.</source>
        <translation>
            <numerusform>Indietro di %n mossa. Da qui puoi vincere.</numerusform>
            <numerusform>Indietro di %n mosse. Da qui puoi vincere.</numerusform>
        </translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>Dov’era l’errore?</translation>
    </message>
    <message>
        <source>Finish this game or today&apos;s deal first.</source>
        <translation>Finisci prima questa partita o la sfida di oggi.</translation>
    </message>
    <message>
        <source>Won: {score}</source>
        <extracomment>{score} is such as &quot;3:07 · 71 moves&quot;. Keep a colon just before it: a friend&apos;s game finds the figures by that colon.</extracomment>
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
        <source>The review shows which moves are safe, so it counts as help.</source>
        <translation>L’analisi mostra quali mosse sono sicure, quindi conta come aiuto.</translation>
    </message>
    <message>
        <source>Review this game now?</source>
        <translation>Vuoi analizzare la partita ora?</translation>
    </message>
    <message>
        <source>Watch</source>
        <comment>a button: see the solution played</comment>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>Watch the solution?</source>
        <translation>Vuoi vedere la soluzione?</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a noun: the title above a game&apos;s review</comment>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Soluzione</translation>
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
        <source>An AI model made the translations. No native speaker has checked them.</source>
        <translation>Le traduzioni sono opera di un modello di IA. Nessun madrelingua le ha controllate.</translation>
    </message>
    <message>
        <source>Your games stay on this device. Nothing is ever sent.</source>
        <translation>Le tue partite restano su questo dispositivo. Non viene mai inviato nulla.</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Versione {version}</translation>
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
        <source>Today</source>
        <translation>Oggi</translation>
    </message>
    <message>
        <source>Daily streak</source>
        <extracomment>Days in a row whose deal was won on the day.</extracomment>
        <translation>Giorni di fila</translation>
    </message>
    <message>
        <source>You won every day of this month!</source>
        <translation>Hai vinto tutti i giorni di questo mese!</translation>
    </message>
    <message>
        <source>Won this month: {won} of {days}</source>
        <translation>Vinte nel mese: {won} su {days}</translation>
    </message>
    <message>
        <source>Daily calendar</source>
        <translation>Calendario delle sfide</translation>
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
        <source>Play today’s deal</source>
        <translation>Gioca la sfida di oggi</translation>
    </message>
    <message>
        <source>Play this deal</source>
        <translation>Gioca questa smazzata</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Giorni</translation>
    </message>
    <message>
        <source>Moves over par</source>
        <translation>Mosse sopra il par</translation>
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
        <source>Undo and redo, as far as you like.</source>
        <translation>Annulla e ripeti le mosse, senza limiti.</translation>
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
        <source>Double-click or double-tap</source>
        <translation>Doppio clic o doppio tocco</translation>
    </message>
    <message>
        <source>Hold the right button, or touch and hold</source>
        <translation>Tasto destro premuto o tocco prolungato</translation>
    </message>
    <message>
        <source>To win, stack each suit from Ace to King.</source>
        <translation>Per vincere, ordina ogni seme dall’Asso al Re.</translation>
    </message>
    <message>
        <source>Each suit has its own pile, its foundation. Drag the {card} there.</source>
        <translation>Ogni seme ha la sua pila: la base. Trascina lì la carta {card}.</translation>
    </message>
    <message>
        <source>A card can go on any card that is one higher.</source>
        <translation>Una carta va su qualsiasi carta più alta di uno.</translation>
    </message>
    <message>
        <source>Colour and suit don&apos;t matter. Drag the {card} onto the {target}.</source>
        <translation>Colore e seme non contano. Trascina la carta {card} sulla carta {target}.</translation>
    </message>
    <message>
        <source>Now the {card} is free: nothing covers it.</source>
        <translation>Ora la carta {card} è libera: non ha niente sopra.</translation>
    </message>
    <message>
        <source>Cards move one at a time, never as a run.</source>
        <translation>Le carte si spostano una alla volta, mai in scala.</translation>
    </message>
    <message>
        <source>To dig out the {ace}, first move the {card}.</source>
        <translation>Per tirare fuori la carta {ace}, sposta prima la carta {card}.</translation>
    </message>
    <message>
        <source>Good.</source>
        <translation>Bene.</translation>
    </message>
    <message>
        <source>You dug it out!</source>
        <translation>L’hai tirata fuori!</translation>
    </message>
    <message>
        <source>Send the {card} to its foundation.</source>
        <translation>Fai salire la carta {card} sulla sua base.</translation>
    </message>
    <message>
        <source>An empty column stays empty.</source>
        <translation>Una colonna vuota resta vuota.</translation>
    </message>
    <message>
        <source>Not even a King may move in.</source>
        <translation>Non può entrarci nemmeno un Re.</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>a button: leave the lesson</comment>
        <translation>Salta</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>That move is fine too, but follow the arrow for now.</source>
        <translation>Va bene anche questa mossa, ma per ora segui la freccia.</translation>
    </message>
    <message>
        <source>Your turn: get the {card} to its foundation.</source>
        <translation>Tocca a te: porta {card} sulla sua base.</translation>
    </message>
    <message>
        <source>Not that one: find a place for the {card}.</source>
        <translation>Non quella: trova un posto per {card}.</translation>
    </message>
    <message>
        <source>The best habit: dig out low cards first.</source>
        <translation>L’abitudine migliore: libera prima le carte basse.</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>Fallo tu</translation>
    </message>
    <message>
        <source>The {card} went to its foundation by itself, since no card needs it.</source>
        <translation>La carta {card} è salita da sola sulla base: non serve a nessun’altra.</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>a button: go on</comment>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Now move the {card}. A double-click does it too.</source>
        <translation>Ora sposta {card}. Basta anche un doppio clic.</translation>
    </message>
    <message>
        <source>“Hint” shows a good move.</source>
        <translation>«Suggerimento» mostra una buona mossa.</translation>
    </message>
    <message>
        <source>“Can I win?” says if it&apos;s too late.</source>
        <translation>«Posso vincere?» ti dice se è troppo tardi.</translation>
    </message>
    <message>
        <source>You&apos;re ready!</source>
        <translation>Ora tocca a te!</translation>
    </message>
    <message>
        <source>Send a card up, or else to a good column.</source>
        <translation>Fai salire una carta, oppure mandala su una buona colonna.</translation>
    </message>
    <message>
        <source>Pick up a free card, then choose where it goes.</source>
        <translation>Prendi una carta libera, poi scegli dove metterla.</translation>
    </message>
    <message>
        <source>Double-click a foundation</source>
        <translation>Doppio clic su una base</translation>
    </message>
    <message>
        <source>Send up that suit as far as it goes.</source>
        <translation>Fai salire quel seme fin dove si può.</translation>
    </message>
    <message>
        <source>Point at a card</source>
        <translation>Puntatore su una carta</translation>
    </message>
    <message>
        <source>See the cards that it could move onto.</source>
        <translation>Vedi le carte su cui potrebbe andare.</translation>
    </message>
    <message>
        <source>Point at a foundation</source>
        <translation>Puntatore su una base</translation>
    </message>
    <message>
        <source>See the card that it waits for.</source>
        <translation>Vedi quale carta aspetta.</translation>
    </message>
    <message>
        <source>Peek at a covered card.</source>
        <translation>Sbircia una carta che sta sotto le altre.</translation>
    </message>
    <message>
        <source>Pick up a card by its rank, from Ace to King. Press again for another.</source>
        <translation>Prendi una carta per valore, dall’Asso al Re. Premi ancora per un’altra.</translation>
    </message>
    <message>
        <source>Choose a card.</source>
        <translation>Scegli una carta.</translation>
    </message>
    <message>
        <source>Jump to the next place that it can go.</source>
        <translation>Salta al prossimo posto in cui può andare.</translation>
    </message>
    <message>
        <source>Pick it up or put it down. On a foundation, send up that suit.</source>
        <translation>Prendila o posala. Su una base, fai salire quel seme.</translation>
    </message>
    <message>
        <source>Put the card back.</source>
        <translation>Rimetti a posto la carta.</translation>
    </message>
    <message>
        <source>Send up every card that no other can need.</source>
        <translation>Fai salire tutte le carte che non possono servire ad altre.</translation>
    </message>
    <message>
        <source>Get a hint. Press again to see the plan behind it.</source>
        <translation>Chiedi un suggerimento. Premi ancora per vedere il piano.</translation>
    </message>
    <message>
        <source>Open the menu. Keyboard shortcuts lists every key.</source>
        <translation>Apri il menu. In «Scorciatoie da tastiera» trovi tutti i tasti.</translation>
    </message>
    <message>
        <source>A computer player wins {habits} of Baker&apos;s Dozen deals with these habits, and no undo. With only the four tips, it wins {tips}.</source>
        <extracomment>{habits} and {tips} are percentages.</extracomment>
        <translation>Smazzate di Baker&apos;s Dozen vinte da un computer con queste abitudini, senza mai annullare: {habits}. Con i soli quattro consigli: {tips}.</translation>
    </message>
    <message>
        <source>Most games are lost in one of these ways.</source>
        <translation>La maggior parte delle partite si perde in uno di questi modi.</translation>
    </message>
    <message>
        <source>Rules</source>
        <comment>a tab</comment>
        <translation>Regole</translation>
    </message>
    <message>
        <source>Habits</source>
        <comment>a tab: what to do</comment>
        <translation>Abitudini</translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>a tab: advice on how to win</comment>
        <translation>Consigli</translation>
    </message>
    <message>
        <source>Traps</source>
        <comment>a tab: ways to lose</comment>
        <translation>Trappole</translation>
    </message>
    <message>
        <source>Controls</source>
        <comment>a tab: the mouse and the keys</comment>
        <translation>Comandi</translation>
    </message>
    <message>
        <source>Learn in a minute</source>
        <translation>Impara in un minuto</translation>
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
        <source>How it differs from Baker&apos;s Dozen</source>
        <translation>Cosa cambia rispetto a Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>The same as in Baker&apos;s Dozen</source>
        <translation>Come in Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>as in golf: the moves in a short win</comment>
        <translation>Par</translation>
    </message>
    <message>
        <source>The Kings</source>
        <translation>I Re</translation>
    </message>
    <message>
        <source>Empty columns</source>
        <translation>Le colonne vuote</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>La distribuzione</translation>
    </message>
    <message>
        <source>Send every card up to the foundations: four piles, one for each suit. Each starts with its Ace and ends with its King.</source>
        <translation>Fai salire tutte le carte sulle basi: quattro pile, una per seme. Ognuna va dall’Asso al Re.</translation>
    </message>
    <message>
        <source>A card is free when nothing covers it. Move one free card at a time, onto a card that is one higher. Any suit will do.</source>
        <translation>Una carta è libera se non ha niente sopra. Sposta una carta libera alla volta, su una carta più alta di uno. Il seme non conta.</translation>
    </message>
    <message>
        <source>What moves where</source>
        <translation>Le mosse</translation>
    </message>
    <message numerus="yes">
        <source>You start with %n Ace(s) already up.</source>
        <translation>
            <numerusform>Inizi con %n Asso già sulla base.</numerusform>
            <numerusform>Inizi con %n Assi già sulle basi.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are {columns} columns of {cards} cards, all face up. Nothing is hidden.</source>
        <translation>Ci sono {columns} colonne di {cards} carte, tutte scoperte. Niente è nascosto.</translation>
    </message>
    <message>
        <source>A King cannot move onto any card.</source>
        <translation>Un Re non può andare su nessuna carta.</translation>
    </message>
    <message>
        <source>So Kings start at the back, out of your way.</source>
        <translation>Perciò i Re partono sotto le altre carte, dove non intralciano.</translation>
    </message>
    <message>
        <source>Kings stay where they are dealt, even in your way.</source>
        <translation>I Re restano dove capitano, anche se intralciano.</translation>
    </message>
    <message>
        <source>Only a King can move into an empty column.</source>
        <translation>Solo un Re può andare in una colonna vuota.</translation>
    </message>
    <message>
        <source>Any free card can move into an empty column.</source>
        <translation>Qualsiasi carta libera può andare in una colonna vuota.</translation>
    </message>
    <message>
        <source>An empty column stays empty. No card can move into it.</source>
        <translation>Una colonna vuota resta vuota. Nessuna carta può entrarci.</translation>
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
        <source>Sorted by {column}, lowest first</source>
        <extracomment>{column} is a heading, such as &quot;Date&quot;.</extracomment>
        <translation>Ordine crescente per {column}</translation>
    </message>
    <message>
        <source>Sorted by {column}, highest first</source>
        <translation>Ordine decrescente per {column}</translation>
    </message>
    <message>
        <source>Sort by</source>
        <extracomment>A button that opens a list of columns.</extracomment>
        <translation>Ordina per</translation>
    </message>
    <message>
        <source>Reverse the order</source>
        <translation>Inverti l’ordine</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Cronologia</translation>
    </message>
    <message>
        <source>Each game you finish will be here, to review or play again.</source>
        <translation>Qui troverai ogni partita conclusa, da analizzare o rigiocare.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rigioca</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copia risultato</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a button or menu item: go through a game&apos;s moves</comment>
        <translation>Analizza</translation>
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
        <source>Daily</source>
        <extracomment>Follows the number of a day&apos;s deal, in a narrow column.</extracomment>
        <translation>Sfida</translation>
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
        <source>Play quiet sounds</source>
        <translation>Suoni discreti</translation>
    </message>
    <message>
        <source>Cards</source>
        <comment>a setting: the design of the cards</comment>
        <translation>Carte</translation>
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
        <source>Appearance</source>
        <comment>a tab of Preferences: how the game looks</comment>
        <translation>Aspetto</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>a design of cards</comment>
        <translation>Classiche</translation>
    </message>
    <message>
        <source>Four colours</source>
        <translation>Quattro colori</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contrasto</translation>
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
        <source>Automatic</source>
        <comment>the layout that gives the largest cards</comment>
        <extracomment>This and the next two are captions of small pictures: about 11 letters fit.</extracomment>
        <translation>Auto</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>Una fila</translation>
    </message>
    <message>
        <source>Two rows</source>
        <translation>Due file</translation>
    </message>
    <message>
        <source>On the left</source>
        <extracomment>The side of the table on which the foundations lie.</extracomment>
        <translation>A sinistra</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>A destra</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>light or dark, as the system is</comment>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Basi</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>a setting: the colour of the felt</comment>
        <translation>Tavolo</translation>
    </message>
    <message>
        <source>Layout</source>
        <comment>a setting: where the piles of cards lie</comment>
        <translation>Disposizione</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a setting: light or dark colours</comment>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Cards go up by themselves when it is safe</source>
        <translation>Le carte salgono da sole quando non c’è rischio</translation>
    </message>
    <message>
        <source>Warn me of</source>
        <comment>a setting, followed by an option such as “Risky moves”</comment>
        <translation>Avvisami</translation>
    </message>
    <message>
        <source>Nothing</source>
        <comment>an option of “Warn me of”</comment>
        <translation>Mai</translation>
    </message>
    <message>
        <source>Risky moves, in my first games</source>
        <extracomment>This and the next three are options of &quot;Warn me of&quot;.</extracomment>
        <translation>Delle mosse rischiose, nelle prime partite</translation>
    </message>
    <message>
        <source>Risky moves</source>
        <translation>Delle mosse rischiose</translation>
    </message>
    <message>
        <source>A lost game (counts as help)</source>
        <translation>Se la partita è persa (conta come aiuto)</translation>
    </message>
    <message>
        <source>Risky moves and a lost game (counts as help)</source>
        <translation>Di rischi e partita persa (conta come aiuto)</translation>
    </message>
    <message>
        <source>Light up</source>
        <comment>a setting: which cards are highlighted</comment>
        <translation>Illumina</translation>
    </message>
    <message>
        <source>Where a card can go, after a moment</source>
        <extracomment>This and the next three are options of &quot;Light up&quot;.</extracomment>
        <translation>Dove può andare una carta, dopo un attimo</translation>
    </message>
    <message>
        <source>Where a card can go, at once</source>
        <translation>Dove può andare una carta, subito</translation>
    </message>
    <message>
        <source>The next cards to go up</source>
        <translation>Le prossime carte da far salire</translation>
    </message>
    <message>
        <source>The next cards, and where a card can go</source>
        <translation>Le prossime carte e dove può andare una carta</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>a setting: which figures the bar shows</comment>
        <translation>Mostra</translation>
    </message>
    <message>
        <source>The clock and my moves</source>
        <translation>Tempo e mosse</translation>
    </message>
    <message>
        <source>Only the clock</source>
        <translation>Solo il tempo</translation>
    </message>
    <message>
        <source>Only my moves</source>
        <translation>Solo le mosse</translation>
    </message>
    <message>
        <source>No clock or moves</source>
        <translation>Né tempo né mosse</translation>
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
        <source>Choose a game</source>
        <translation>Scegli una partita</translation>
    </message>
    <message>
        <source>Deal number or date</source>
        <translation>Numero della smazzata o data</translation>
    </message>
    <message>
        <source>Type a deal&apos;s number, or a date such as {day}.</source>
        <translation>Scrivi il numero di una smazzata, o una data come {day}.</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>You are playing {rules}.</source>
        <translation>Stai giocando a {rules}.</translation>
    </message>
    <message>
        <source>Each rule set has its own statistics.</source>
        <translation>Ogni variante ha le sue statistiche.</translation>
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
        <source>Double-click an action to give it another key.</source>
        <translation>Fai doppio clic su un’azione per cambiarne il tasto.</translation>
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
        <source>Pick up a card by its rank</source>
        <extracomment>A row that opens to show the keys of the thirteen ranks.</extracomment>
        <translation>Prendi una carta per valore</translation>
    </message>
    <message>
        <source>Change key</source>
        <translation>Cambia tasto</translation>
    </message>
    <message>
        <source>More</source>
        <comment>a button that opens a menu</comment>
        <translation>Altro</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>Aggiungi un tasto</translation>
    </message>
    <message>
        <source>Remove keys</source>
        <translation>Rimuovi i tasti</translation>
    </message>
    <message>
        <source>Usual keys</source>
        <translation>Tasti predefiniti</translation>
    </message>
    <message>
        <source>Reset all</source>
        <comment>a button: give every action its usual keys</comment>
        <translation>Ripristina tutto</translation>
    </message>
    <message>
        <source>{key} is already a key for “{action}”.</source>
        <translation>Il tasto {key} è già assegnato a «{action}».</translation>
    </message>
    <message>
        <source>Use it for “{action}” instead?</source>
        <translation>Vuoi usarlo invece per «{action}»?</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Usalo</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>nessun tasto</translation>
    </message>
    <message>
        <source>The keys that you chose will be forgotten.</source>
        <translation>I tasti che hai scelto andranno persi.</translation>
    </message>
    <message>
        <source>Go back to the usual keys?</source>
        <translation>Vuoi tornare ai tasti predefiniti?</translation>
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
        <source>My data</source>
        <translation>I miei dati</translation>
    </message>
    <message numerus="yes">
        <source>It’s too soon to tell. Finish %n more game(s) to find out.</source>
        <translation>
            <numerusform>È presto per dirlo. Finisci ancora %n partita per scoprirlo.</numerusform>
            <numerusform>È presto per dirlo. Finisci altre %n partite per scoprirlo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Am I getting better?</source>
        <translation>Sto migliorando?</translation>
    </message>
    <message>
        <source>Your last {count} games, and the {count} before</source>
        <extracomment>Follows &quot;Am I getting better?&quot;. The count is from 5 to 20.</extracomment>
        <translation>Le tue ultime {count} partite e le {count} precedenti</translation>
    </message>
    <message>
        <source>Won at the first try</source>
        <translation>Vinte al primo colpo</translation>
    </message>
    <message>
        <source>With no undo, restart or help</source>
        <translation>Senza annullare né ricominciare, e senza aiuti</translation>
    </message>
    <message>
        <source>Losing moves per game</source>
        <translation>Mosse perdenti a partita</translation>
    </message>
    <message>
        <source>What catches you most: {pattern}</source>
        <extracomment>{pattern} is the name of a kind of mistake, such as &quot;Buried key&quot;.</extracomment>
        <translation>Dove cadi più spesso: {pattern}</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>Allenati su questo</translation>
    </message>
    <message>
        <source>Five quick positions from real games will sharpen your eye.</source>
        <translation>Cinque posizioni veloci, da partite vere, per allenare l’occhio.</translation>
    </message>
    <message>
        <source>Start practising</source>
        <translation>Inizia ad allenarti</translation>
    </message>
    <message>
        <source>Resetting…</source>
        <translation>Azzeramento in corso…</translation>
    </message>
    <message>
        <source>Reset the statistics of {rules}?</source>
        <translation>Vuoi azzerare le statistiche di {rules}?</translation>
    </message>
    <message>
        <source>This cannot be undone. Your past games and the daily calendar are kept.</source>
        <translation>Non si può tornare indietro. La cronologia e il calendario delle sfide restano.</translation>
    </message>
    <message>
        <source>Marked: {move}, {pile}.</source>
        <extracomment>A screen reader says which move Enter would play: &quot;Marked: 7 of Hearts onto 8 of Clubs, Column 3.&quot;</extracomment>
        <translation>Mossa indicata: {move}, {pile}.</translation>
    </message>
    <message>
        <source>{name}, highlighted</source>
        <extracomment>A card or an empty column that the coach has outlined.</extracomment>
        <translation>{name}, in evidenza</translation>
    </message>
    <message numerus="yes">
        <source>{pile}, under %n card(s)</source>
        <translation>
            <numerusform>{pile}, sotto %n carta</numerusform>
            <numerusform>{pile}, sotto %n carte</numerusform>
        </translation>
    </message>
    <message>
        <source>{pile}, free</source>
        <extracomment>Where a card lies: &quot;Column 3, free&quot;. Nothing covers it.</extracomment>
        <translation>{pile}, carta libera</translation>
    </message>
    <message>
        <source>It moves onto one of these cards.</source>
        <extracomment>A screen reader then hears the four cards that are one rank higher, and where each lies.</extracomment>
        <translation>Questa carta va su una delle seguenti.</translation>
    </message>
    <message>
        <source>{pile}. Highlighted: {cards}</source>
        <extracomment>{pile} names a column and its cards; {cards} lists those that the coach has outlined.</extracomment>
        <translation>{pile}. In evidenza: {cards}</translation>
    </message>
    <message>
        <source>{pile}. Stuck: {cards}</source>
        <extracomment>{cards} lists the cards of that column that can never move again.</extracomment>
        <translation>{pile}. Carte bloccate: {cards}</translation>
    </message>
    <message>
        <source>{pile}. Moved last: {card}</source>
        <extracomment>{card} is the card that the latest move put on that pile.</extracomment>
        <translation>{pile}. Ultima carta mossa: {card}</translation>
    </message>
    <message>
        <source>The picture {file} is not a deck of cards.</source>
        <translation>L’immagine {file} non è un mazzo di carte.</translation>
    </message>
    <message>
        <source>The deck {file} has no {card}.</source>
        <translation>Nel mazzo {file} manca la carta {card}.</translation>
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
        <translation>La carta {card} non ha dove andare.</translation>
    </message>
    <message>
        <source>No card of that rank can move.</source>
        <translation>Nessuna carta di quel valore può muoversi.</translation>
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
        <source>Why is it lost?</source>
        <translation>Perché è persa?</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>Guarda la soluzione</translation>
    </message>
    <message>
        <source>Aces</source>
        <extracomment>This and the next twelve name the keys that pick up a card of one rank.</extracomment>
        <translation>Assi</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Due</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Tre</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Quattro</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Cinque</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Sei</translation>
    </message>
    <message>
        <source>Sevens</source>
        <translation>Sette</translation>
    </message>
    <message>
        <source>Eights</source>
        <translation>Otto</translation>
    </message>
    <message>
        <source>Nines</source>
        <translation>Nove</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>Dieci</translation>
    </message>
    <message>
        <source>Jacks</source>
        <translation>Fanti</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Donne</translation>
    </message>
    <message>
        <source>Kings</source>
        <translation>Re</translation>
    </message>
    <message>
        <source>Go to the first move</source>
        <translation>Vai alla prima mossa</translation>
    </message>
    <message>
        <source>Go to the last move</source>
        <translation>Vai all’ultima mossa</translation>
    </message>
    <message>
        <source>Mark this position</source>
        <translation>Segna questa posizione</translation>
    </message>
    <message>
        <source>Return to the marked position</source>
        <translation>Torna alla posizione segnata</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Practice</source>
        <comment>a button: start a round of drills</comment>
        <translation>Allenamento</translation>
    </message>
    <message>
        <source>Undo the mistake</source>
        <extracomment>A button: undo to the last position from which the game can be won.</extracomment>
        <translation>Annulla l’errore</translation>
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
        <source>Paste a position or result</source>
        <translation>Incolla posizione o risultato</translation>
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
        <source>Step back</source>
        <extracomment>Go back by one move.</extracomment>
        <translation>Mossa precedente</translation>
    </message>
    <message>
        <source>Step on</source>
        <extracomment>Go forward by one move.</extracomment>
        <translation>Mossa successiva</translation>
    </message>
    <message>
        <source>Watch par</source>
        <translation>Guarda il par</translation>
    </message>
    <message>
        <source>You can still win from here.</source>
        <translation>Da qui puoi ancora vincere.</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Prossimo errore</translation>
    </message>
    <message>
        <source>Move {number}: {move}.</source>
        <extracomment>{move} is such as &quot;8♥ onto 9♣&quot;.</extracomment>
        <translation>Mossa {number}: {move}.</translation>
    </message>
    <message>
        <source>Move any card to see what would have happened.</source>
        <translation>Muovi una carta per vedere come sarebbe andata.</translation>
    </message>
    <message>
        <source>This game could not be won from the start.</source>
        <translation>Questa partita era persa in partenza.</translation>
    </message>
    <message>
        <source>This move loses, but you took it back.</source>
        <translation>Questa mossa fa perdere, ma l’hai annullata.</translation>
    </message>
    <message>
        <source>Your last move lost the game.</source>
        <translation>Hai perso con l’ultima mossa.</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s): this one lost the game.</source>
        <extracomment>The cards have just been wound back. &quot;This one&quot; is a move, shown by a red arrow.</extracomment>
        <translation>
            <numerusform>Indietro di %n mossa: con questa hai perso.</numerusform>
            <numerusform>Indietro di %n mosse: con questa hai perso.</numerusform>
        </translation>
    </message>
    <message>
        <source>No wasted move found</source>
        <translation>Non ho trovato mosse sprecate</translation>
    </message>
    <message numerus="yes">
        <source>%n extra move(s) in all</source>
        <translation>
            <numerusform>In tutto %n mossa in più</numerusform>
            <numerusform>In tutto %n mosse in più</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n move(s).</source>
        <translation>
            <numerusform>Hai fatto %n mossa.</numerusform>
            <numerusform>Hai fatto %n mosse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We found a win in %n move(s).</source>
        <translation>
            <numerusform>Ho trovato una vittoria in %n mossa.</numerusform>
            <numerusform>Ho trovato una vittoria in %n mosse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We found a win in %n move(s): that beats par!</source>
        <translation>
            <numerusform>Ho trovato una vittoria in %n mossa: meglio del par!</numerusform>
            <numerusform>Ho trovato una vittoria in %n mosse: meglio del par!</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a button: leave the review</comment>
        <translation>Fine</translation>
    </message>
    <message>
        <source>Speed: slow</source>
        <translation>Velocità: lenta</translation>
    </message>
    <message>
        <source>Speed: normal</source>
        <translation>Velocità: normale</translation>
    </message>
    <message>
        <source>Speed: fast</source>
        <translation>Velocità: alta</translation>
    </message>
    <message>
        <source>And that is a win.</source>
        <translation>Ed ecco la vittoria.</translation>
    </message>
    <message>
        <source>You played this move.</source>
        <translation>Hai giocato questa mossa.</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Prossima mossa</translation>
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
        <extracomment>Also a button of the bar, so keep it short.</extracomment>
        <translation>Posso vincere?</translation>
    </message>
    <message>
        <source>Par is the number of moves in a very good win. It can be beaten.</source>
        <translation>Il par è il numero di mosse di un’ottima vittoria. Si può battere.</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>the number of a move in a game</comment>
        <translation>Mossa</translation>
    </message>
    <message numerus="yes">
        <source>It cost %n extra move(s).</source>
        <translation>
            <numerusform>È costata %n mossa in più.</numerusform>
            <numerusform>È costata %n mosse in più.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some of the data cannot be read</source>
        <translation>Una parte dei dati non è leggibile</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Risolto!</translation>
    </message>
    <message>
        <source>Start this puzzle?</source>
        <translation>Vuoi iniziare questo rompicapo?</translation>
    </message>
    <message>
        <source>Solved at the first try</source>
        <translation>Risolto al primo colpo</translation>
    </message>
    <message>
        <source>Solved later</source>
        <translation>Risolto in seguito</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>Risolto con aiuti</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rompicapi</translation>
    </message>
    <message>
        <source>Small endgames. In each, a tempting move loses.</source>
        <translation>Piccoli finali. In ognuno, una mossa invitante fa perdere.</translation>
    </message>
    <message>
        <source>Solved</source>
        <comment>of puzzles</comment>
        <translation>Risolti</translation>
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
        <source>Play puzzle {number}</source>
        <translation>Gioca il n. {number}</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Rompicapo {number}</translation>
    </message>
    <message>
        <source>That frees the {card}.</source>
        <translation>Così liberi la carta {card}.</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low} under it.</source>
        <translation>La carta {card} non può salire prima della carta {low}, che le sta sotto.</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low}, which lies under the {cover}.</source>
        <translation>La carta {card} non può salire prima della carta {low}, che è sotto la carta {cover}.</translation>
    </message>
    <message>
        <source>The {card} lies under the {cover}.</source>
        <translation>La carta {card} è sotto la carta {cover}.</translation>
    </message>
    <message>
        <source>If the {card} goes up, the {other} cannot move onto it.</source>
        <translation>Se la carta {card} sale, la carta {other} non può andarci sopra.</translation>
    </message>
    <message>
        <source>The {card} could use an empty column, but each holds a stuck card.</source>
        <translation>Alla carta {card} farebbe comodo una colonna vuota, ma in ogni colonna c’è una carta bloccata.</translation>
    </message>
    <message>
        <source>The {card} is a King, so it cannot move onto a card.</source>
        <translation>La carta {card} è un Re, quindi non può andare su un’altra.</translation>
    </message>
    <message>
        <source>The {card} needs a free {rank}. All that are left lie under {covers}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King. {covers} lists 1 to 4 cards.</extracomment>
        <translation>Alla carta {card} ne serve una libera di valore {rank}. Quelle rimaste hanno tutte qualcosa sopra: {covers}.</translation>
    </message>
    <message>
        <source>The {card} needs a free {rank}, but it covers every one that is left.</source>
        <translation>Alla carta {card} ne serve una libera di valore {rank}, ma copre lei stessa tutte quelle rimaste.</translation>
    </message>
    <message>
        <source>The {card} needs a free {rank}. All that it could reach lie under {covers}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King. {covers} lists 1 to 3 cards.</extracomment>
        <translation>Alla carta {card} ne serve una libera di valore {rank}. Quelle che non copre lei stessa sono sotto {covers}.</translation>
    </message>
    <message>
        <source>Any other {rank} lies under {covers}.</source>
        <translation>Ogni altra carta di valore {rank} ha qualcosa sopra: {covers}.</translation>
    </message>
    <message>
        <source>The {card} could move onto the {parent}, but would then block it.</source>
        <translation>La carta {card} potrebbe andare sulla carta {parent}, ma poi la bloccherebbe.</translation>
    </message>
    <message>
        <source>{cards} each need a free {rank}. Until a stuck card moves, only {parents} can be reached.</source>
        <extracomment>{cards} lists 2 to 4 cards, and {parents} fewer than that.</extracomment>
        <translation>Alle carte {cards} ne serve una libera di valore {rank} a testa. Finché non si muove una carta bloccata, di raggiungibile c’è solo: {parents}.</translation>
    </message>
    <message>
        <source>Dig out low cards</source>
        <translation>Tira fuori le carte basse</translation>
    </message>
    <message>
        <source>Move cards off lower cards, not over them: the lower those are, the more it matters.</source>
        <translation>Togli le carte da sopra quelle più basse, invece di mettercene: più sono basse, più conta.</translation>
    </message>
    <message>
        <source>Keep a way out</source>
        <translation>Tieni una via d’uscita</translation>
    </message>
    <message>
        <source>Every card that lies over a lower one needs a place to go: keep one free, or just one move from free.</source>
        <translation>A ogni carta che sta sopra una più bassa serve un posto: tienine uno libero, o liberabile in una mossa.</translation>
    </message>
    <message>
        <source>Leave the last card</source>
        <translation>Lascia stare l’ultima carta</translation>
    </message>
    <message>
        <source>Leave a column&apos;s last card where it is until it goes up.</source>
        <translation>Lascia dov’è l’ultima carta di una colonna, finché non sale.</translation>
    </message>
    <message>
        <source>Mind your own suit</source>
        <translation>Occhio al seme</translation>
    </message>
    <message>
        <source>Keep a card off any column that holds a lower card of its own suit.</source>
        <translation>Non mettere una carta su una colonna che ne contiene una più bassa dello stesso seme.</translation>
    </message>
    <message>
        <source>Free the next card</source>
        <translation>Libera la prossima</translation>
    </message>
    <message>
        <source>Look for a move that frees a card that can go up.</source>
        <translation>Cerca una mossa che liberi una carta pronta a salire.</translation>
    </message>
    <message>
        <source>The {card} took an empty column.</source>
        <translation>La carta {card} ha occupato una colonna vuota.</translation>
    </message>
    <message>
        <source>The {card} went up, so no card can move onto it.</source>
        <translation>La carta {card} è salita, quindi nessun’altra può andarci sopra.</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}.</source>
        <translation>La carta {card} ha coperto la carta {parent}.</translation>
    </message>
    <message>
        <source>The {card} went up, and it was the last free {rank}.</source>
        <translation>La carta {card} è salita, ed era l’ultima libera di valore {rank}.</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}, the last free {rank}.</source>
        <translation>La carta {card} ha coperto la carta {parent}, l’ultima libera di valore {rank}.</translation>
    </message>
    <message>
        <source>Some of these cards can move, but they can never all get clear. We tried every order.</source>
        <translation>Alcune di queste carte possono muoversi, ma non potranno mai sbloccarsi tutte. Ho provato in ogni ordine.</translation>
    </message>
    <message>
        <source>Some cards can still move, so let&apos;s try: {moves}.</source>
        <extracomment>{moves} lists one to seven moves, each such as &quot;8♥ onto 9♣&quot;.</extracomment>
        <translation>Qualche carta può ancora muoversi, quindi proviamo: {moves}.</translation>
    </message>
    <message>
        <source>We tried every other way too, and each gets stuck.</source>
        <translation>Ho provato anche tutte le altre strade: si bloccano tutte.</translation>
    </message>
    <message>
        <source>You need the {low}, but the {card} is in the way.</source>
        <translation>Ti serve {low}, ma {card} è d’intralcio.</translation>
    </message>
    <message>
        <source>So the {card} traps the {low} for good.</source>
        <translation>Quindi la carta {card} blocca per sempre la carta {low}.</translation>
    </message>
    <message>
        <source>These cards all wait for one another. So the {card} traps the {low} for good.</source>
        <translation>Queste carte si aspettano tutte a vicenda. Quindi la carta {card} blocca per sempre la carta {low}.</translation>
    </message>
    <message>
        <source>Up too soon</source>
        <translation>Troppa fretta</translation>
    </message>
    <message>
        <source>A card goes up while another still needs to move onto it.</source>
        <translation>Una carta sale quando un’altra deve ancora andarci sopra.</translation>
    </message>
    <message>
        <source>Before the last free card of a rank goes up, check that no card still needs it.</source>
        <translation>Prima di far salire l’ultima carta libera di un valore, controlla che non serva ancora a un’altra.</translation>
    </message>
    <message>
        <source>Own-suit trap</source>
        <translation>Trappola del seme</translation>
    </message>
    <message>
        <source>A card lies over a lower card of its own suit, with nowhere left to move.</source>
        <translation>Una carta sta sopra una più bassa dello stesso seme, e non ha più dove andare.</translation>
    </message>
    <message>
        <source>Keep a way out for any card that lies over a lower card of its own suit.</source>
        <translation>Tieni una via d’uscita per ogni carta che sta sopra una più bassa dello stesso seme.</translation>
    </message>
    <message>
        <source>Musical chairs</source>
        <extracomment>The party game in which there is one seat too few.</extracomment>
        <translation>Gioco delle sedie</translation>
    </message>
    <message>
        <source>Two cards need the last free place, and only one can have it.</source>
        <translation>A due carte serve l’ultimo posto libero, ma solo una può averlo.</translation>
    </message>
    <message>
        <source>When places run out, give the last one to the card that needs it most.</source>
        <translation>Quando i posti finiscono, lascia l’ultimo alla carta che ne ha più bisogno.</translation>
    </message>
    <message>
        <source>Crossed columns</source>
        <translation>Blocco incrociato</translation>
    </message>
    <message>
        <source>Two cards each cover a card that the other needs.</source>
        <translation>Due carte coprono ciascuna una carta che serve all’altra.</translation>
    </message>
    <message>
        <source>When free places run short, first move the card that covers what others need.</source>
        <translation>Quando i posti liberi scarseggiano, sposta prima la carta che copre ciò che serve alle altre.</translation>
    </message>
    <message>
        <source>Buried key</source>
        <extracomment>The key is a card that is needed to get any further.</extracomment>
        <translation>Chiave sepolta</translation>
    </message>
    <message>
        <source>A card lands above one that you still need, and cannot move off again.</source>
        <translation>Una carta finisce sopra una che ti serve ancora, e non può più spostarsi.</translation>
    </message>
    <message>
        <source>Before you cover the last free card of a rank, look at what lies under it.</source>
        <translation>Prima di coprire l’ultima carta libera di un valore, guarda cosa c’è sotto.</translation>
    </message>
    <message>
        <source>No deal of {rules} leads to this board. It fits {others}.</source>
        <extracomment>{others} lists one or more rule sets.</extracomment>
        <translation>Nessuna smazzata di {rules} porta a questo schema. È compatibile con {others}.</translation>
    </message>
    <message>
        <source>No deal of {rules} leads to this board. It looks like FreeCell.</source>
        <translation>Nessuna smazzata di {rules} porta a questo schema. Sembra FreeCell.</translation>
    </message>
    <message>
        <source>No deal of {rules} leads to this board.</source>
        <translation>Nessuna smazzata di {rules} porta a questo schema.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrami</translation>
    </message>
    <message>
        <source>No way to win this deal is known.</source>
        <translation>Non si conosce un modo per vincere questa smazzata.</translation>
    </message>
    <message>
        <source>This is the last point at which you could win.</source>
        <translation>Questo è l’ultimo punto in cui potevi vincere.</translation>
    </message>
    <message>
        <source>Endgames with one suit behind</source>
        <translation>Finali: un seme in ritardo</translation>
    </message>
    <message>
        <source>Endgames: what to cover</source>
        <translation>Finali: cosa coprire</translation>
    </message>
    <message>
        <source>Endgames: what to keep free</source>
        <translation>Finali: cosa tenere libero</translation>
    </message>
    <message>
        <source>Endgames: where to dig</source>
        <translation>Finali: dove scavare</translation>
    </message>
    <message>
        <source>Send the {card} up.</source>
        <translation>Fai salire la carta {card}.</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>Fante</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Donna</translation>
    </message>
    <message>
        <source>King</source>
        <translation>Re</translation>
    </message>
    <message>
        <source>Just play</source>
        <translation>Gioca subito</translation>
    </message>
    <message>
        <source>Your last game could no longer be won.</source>
        <translation>La tua ultima partita non si poteva più vincere.</translation>
    </message>
    <message>
        <source>Your last game was as good as won, so it counts as a win.</source>
        <translation>La tua ultima partita era ormai vinta, quindi conta come vittoria.</translation>
    </message>
    <message>
        <source>Another program is using the file</source>
        <translation>Un altro programma sta usando il file</translation>
    </message>
    <message>
        <source>Careful: that uses up the last free {rank}. The {card} may still need one.</source>
        <extracomment>{rank} is such as &quot;8&quot; or &quot;Queen&quot;.</extracomment>
        <translation>Attenzione: così usi l’ultima carta libera di valore {rank}. Può ancora servirne una alla carta {card}.</translation>
    </message>
    <message>
        <source>Replace {file}?</source>
        <translation>Vuoi sostituire {file}?</translation>
    </message>
    <message>
        <source>Replace</source>
        <comment>a button: write over a file</comment>
        <translation>Sostituisci</translation>
    </message>
    <message>
        <source>There is already a file with that name.</source>
        <translation>Esiste già un file con questo nome.</translation>
    </message>
    <message>
        <source>Getting better</source>
        <extracomment>This and the next two say how the player&apos;s latest games compare with earlier ones.</extracomment>
        <translation>In miglioramento</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Nessuna differenza netta</translation>
    </message>
    <message>
        <source>Slipping</source>
        <translation>In calo</translation>
    </message>
    <message>
        <source>Too few games to tell yet</source>
        <translation>Ancora troppo poche partite</translation>
    </message>
    <message>
        <source>Before</source>
        <comment>earlier games</comment>
        <translation>Prima</translation>
    </message>
    <message>
        <source>Now</source>
        <comment>the latest games</comment>
        <translation>Ora</translation>
    </message>
    <message>
        <source>One for a win, two without help, and three within par.</source>
        <translation>Una se vinci, due senza aiuti e tre entro il par.</translation>
    </message>
    <message>
        <source>Stars earned</source>
        <translation>Stelle ottenute</translation>
    </message>
    <message>
        <source>Not rated</source>
        <extracomment>Games whose difficulty is not known.</extracomment>
        <translation>Non valutate</translation>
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
        <source>Practice level: {level} of 100</source>
        <translation>Livello di allenamento: {level} su 100</translation>
    </message>
    <message>
        <source>Careful</source>
        <extracomment>One short word on a card, where a move would use up the last free card of a rank.</extracomment>
        <translation>Occhio</translation>
    </message>
    <message>
        <source>Before a card goes up, check that no other card still needs it.</source>
        <translation>Prima di far salire una carta, controlla che non serva ancora a un’altra.</translation>
    </message>
    <message>
        <source>Before you fill an empty column, see which card needs it most.</source>
        <translation>Prima di riempire una colonna vuota, guarda a quale carta serve di più.</translation>
    </message>
    <message>
        <source>Before you cover a card, see what else needs it, and what lies under it.</source>
        <translation>Prima di coprire una carta, guarda a quali altre serve e cosa c’è sotto.</translation>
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
        <translation>Prima fai salire {card}.</translation>
    </message>
    <message>
        <source>Start with {card} onto {target}.</source>
        <translation>Comincia con {card} su {target}.</translation>
    </message>
    <message>
        <source>Start with the {card}.</source>
        <translation>Comincia con {card}.</translation>
    </message>
    <message>
        <source>The {moved} takes an empty column that you cannot spare.</source>
        <translation>La carta {moved} occupa una colonna vuota che ti serve.</translation>
    </message>
    <message>
        <source>The {moved} takes the only empty column.</source>
        <translation>La carta {moved} occupa l’unica colonna vuota.</translation>
    </message>
    <message>
        <source>The {moved} goes up too soon.</source>
        <translation>La carta {moved} sale troppo presto.</translation>
    </message>
    <message>
        <source>The {moved} goes up, but you cannot spare that {rank}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King.</extracomment>
        <translation>{moved} sale, ma quella carta di valore {rank} ti serve.</translation>
    </message>
    <message>
        <source>The {moved} takes the last free {rank}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King.</extracomment>
        <translation>{moved} occupa l’ultima carta libera di valore {rank}.</translation>
    </message>
    <message>
        <source>The {moved} takes a free {rank} that you cannot spare.</source>
        <translation>{moved} occupa una carta libera di valore {rank} che ti serve.</translation>
    </message>
    <message>
        <source>The {card} will need it later.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>Più avanti servirà a {card}.</translation>
    </message>
    <message>
        <source>The {card} needs it first, to uncover another {rank}: the {goal}.</source>
        <extracomment>&quot;It&quot; is the card to move onto that the sentence before named.</extracomment>
        <translation>Serve prima a {card}, per scoprirne un’altra di valore {rank}: {goal}.</translation>
    </message>
    <message>
        <source>The {card} needs it first, to unblock the {goal}.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>Serve prima a {card}, per sbloccare {goal}.</translation>
    </message>
    <message>
        <source>The {card} needs it first, so that the {goal} can go up.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>Serve prima a {card}, perché {goal} possa salire.</translation>
    </message>
    <message>
        <source>The {card} needs it first, to free the {goal} for another card.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>Serve prima a {card}, così da liberare {goal} per un’altra carta.</translation>
    </message>
    <message>
        <source>The {card} needs it first, to empty a column for the {goal}.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>Serve prima a {card}, così da svuotare una colonna per {goal}.</translation>
    </message>
    <message>
        <source>The {moved} is in the way there.</source>
        <translation>Lì la carta {moved} è d’intralcio.</translation>
    </message>
    <message>
        <source>The {moved} blocks a column that you need empty, for the {goal}.</source>
        <translation>La carta {moved} blocca una colonna che ti serve vuota per {goal}.</translation>
    </message>
    <message>
        <source>The {moved} buries the {goal}, which another card needs.</source>
        <translation>La carta {moved} seppellisce {goal}, che serve a un’altra.</translation>
    </message>
    <message>
        <source>The {moved} buries the {goal}, and has no other free {rank} to move to.</source>
        <translation>{moved} seppellisce {goal} e non ha altre carte libere di valore {rank} su cui andare.</translation>
    </message>
    <message>
        <source>The {moved} keeps the {goal} from going up.</source>
        <translation>La carta {moved} impedisce a {goal} di salire.</translation>
    </message>
    <message>
        <source>The {card} has to go up first.</source>
        <translation>Prima deve salire {card}.</translation>
    </message>
    <message>
        <source>The {card} has to move away first.</source>
        <translation>Prima deve spostarsi {card}.</translation>
    </message>
    <message>
        <source>The {card} moved in time.</source>
        <translation>La carta {card} si è spostata in tempo.</translation>
    </message>
    <message>
        <source>The {card} moved in time, so you can still dig out the {goal}.</source>
        <translation>La carta {card} si è spostata in tempo, quindi puoi ancora liberare {goal}.</translation>
    </message>
    <message>
        <source>The {card} moved in time, and the {goal} is free.</source>
        <translation>La carta {card} si è spostata in tempo e la carta {goal} è libera.</translation>
    </message>
    <message>
        <source>Before you use the last free card of a rank, look for another.</source>
        <translation>Prima di usare l’ultima carta libera di un valore, cercane un’altra.</translation>
    </message>
    <message>
        <source>Before you dig, find a place for every card that is in the way.</source>
        <translation>Prima di scavare, trova un posto per ogni carta d’intralcio.</translation>
    </message>
    <message>
        <source>Before you cover a card, check that it will not have to move.</source>
        <translation>Prima di coprire una carta, controlla che non debba spostarsi.</translation>
    </message>
    <message>
        <source>Before you move a card, ask which card that frees.</source>
        <translation>Prima di muovere una carta, chiediti quale si libera.</translation>
    </message>
    <message>
        <source>The {moved} is the last free {rank}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King.</extracomment>
        <translation>{moved} è l’ultima carta libera di valore {rank}.</translation>
    </message>
    <message numerus="yes">
        <source>But you can uncover another in %n move(s): the {card}.</source>
        <extracomment>&quot;Another&quot; is another card of the rank that the sentence before named.</extracomment>
        <translation>
            <numerusform>Ma puoi scoprirne un’altra in %n mossa: {card}.</numerusform>
            <numerusform>Ma puoi scoprirne un’altra in %n mosse: {card}.</numerusform>
        </translation>
    </message>
    <message>
        <source>But the {cover} can move, and uncover another: the {card}.</source>
        <extracomment>&quot;Another&quot; is another card of the rank that the sentence before named.</extracomment>
        <translation>Ma {cover} può spostarsi e scoprirne un’altra: {card}.</translation>
    </message>
    <message>
        <source>The {moved} covers the {card}.</source>
        <translation>La carta {moved} copre {card}.</translation>
    </message>
    <message>
        <source>The {moved} takes an empty column.</source>
        <translation>La carta {moved} occupa una colonna vuota.</translation>
    </message>
    <message>
        <source>The {moved} takes the {card}.</source>
        <extracomment>One card is put on another.</extracomment>
        <translation>La carta {moved} va su {card}.</translation>
    </message>
    <message>
        <source>The short way needs the {card} to get off the {goal}.</source>
        <translation>La via breve richiede di togliere {card} da {goal}.</translation>
    </message>
    <message>
        <source>The short way sends the {card} straight up.</source>
        <translation>La via breve fa salire {card} direttamente.</translation>
    </message>
    <message>
        <source>The short way needs the {card} to move.</source>
        <translation>La via breve richiede di spostare {card}.</translation>
    </message>
    <message>
        <source>The short way keeps that place for the {card}, which covers the {goal}.</source>
        <extracomment>&quot;That place&quot; is the card to move onto, or the column, that the sentence before named.</extracomment>
        <translation>La via breve tiene quel posto per {card}, che copre {goal}.</translation>
    </message>
    <message>
        <source>The short way keeps that place for the {card}.</source>
        <extracomment>&quot;That place&quot; is the card to move onto, or the column, that the sentence before named.</extracomment>
        <translation>La via breve tiene quel posto per {card}.</translation>
    </message>
    <message>
        <source>The short way leaves the {card} where it is.</source>
        <translation>La via breve lascia {card} dov’è.</translation>
    </message>
    <message>
        <source>The short way does not start with this move of the {card}.</source>
        <translation>La via breve non comincia con questa mossa di {card}.</translation>
    </message>
    <message>
        <source>The {card} went onto the {first}.</source>
        <translation>La carta {card} è andata su {first}.</translation>
    </message>
    <message>
        <source>The {card} went to an empty column.</source>
        <translation>La carta {card} è andata in una colonna vuota.</translation>
    </message>
    <message>
        <source>The {card} went onto the {first}, and back again.</source>
        <translation>La carta {card} è andata su {first}, poi è tornata indietro.</translation>
    </message>
    <message>
        <source>The {card} went onto the {first}, then onto the {second}.</source>
        <translation>La carta {card} è andata su {first}, poi su {second}.</translation>
    </message>
    <message numerus="yes">
        <source>The {card} moved %n time(s).</source>
        <translation>
            <numerusform>La carta {card} si è spostata %n volta.</numerusform>
            <numerusform>La carta {card} si è spostata %n volte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It needed only %n move(s).</source>
        <extracomment>&quot;It&quot; is a card, here and in the texts that begin &quot;It could have&quot;.</extracomment>
        <translation>
            <numerusform>Le bastava %n mossa.</numerusform>
            <numerusform>Le bastavano %n mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>It could have waited, and gone straight up.</source>
        <translation>Poteva aspettare e salire direttamente.</translation>
    </message>
    <message>
        <source>It could have gone straight up.</source>
        <translation>Poteva salire direttamente.</translation>
    </message>
    <message>
        <source>It could have waited, and moved once, to an empty column.</source>
        <translation>Poteva aspettare e spostarsi una volta sola, in una colonna vuota.</translation>
    </message>
    <message>
        <source>It could have moved once, to an empty column.</source>
        <translation>Poteva spostarsi una volta sola, in una colonna vuota.</translation>
    </message>
    <message>
        <source>It could have waited, and moved once, onto the {card}.</source>
        <translation>Poteva aspettare e spostarsi una volta sola, su {card}.</translation>
    </message>
    <message>
        <source>It could have moved once, onto the {card}.</source>
        <translation>Poteva spostarsi una volta sola, su {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Your friend won with %n move(s) in {time}.</source>
        <extracomment>This and the next three tell of a result that a friend shared. {time} is such as 3:07.</extracomment>
        <translation>
            <numerusform>Chi ti sfida ha vinto con %n mossa in {time}.</numerusform>
            <numerusform>Chi ti sfida ha vinto con %n mosse in {time}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your friend won with %n move(s).</source>
        <translation>
            <numerusform>Chi ti sfida ha vinto con %n mossa.</numerusform>
            <numerusform>Chi ti sfida ha vinto con %n mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your friend won in {time}.</source>
        <translation>Chi ti sfida ha vinto in {time}.</translation>
    </message>
    <message>
        <source>Your friend won this deal.</source>
        <translation>Chi ti sfida ha vinto questa smazzata.</translation>
    </message>
    <message>
        <source>You were faster, and took fewer moves!</source>
        <translation>Ci hai messo meno tempo e meno mosse!</translation>
    </message>
    <message>
        <source>You took fewer moves!</source>
        <translation>Hai fatto meno mosse!</translation>
    </message>
    <message>
        <source>You took as many moves, and were faster!</source>
        <translation>Hai fatto altrettante mosse, in meno tempo!</translation>
    </message>
    <message>
        <source>You took just as many moves.</source>
        <translation>Hai fatto altrettante mosse.</translation>
    </message>
    <message>
        <source>You were faster, but took more moves.</source>
        <translation>Ci hai messo meno tempo, ma più mosse.</translation>
    </message>
    <message>
        <source>You took more moves this time.</source>
        <translation>Stavolta hai fatto più mosse.</translation>
    </message>
    <message>
        <source>{path} is damaged.</source>
        <translation>Il file {path} è danneggiato.</translation>
    </message>
    <message>
        <source>{path} is missing.</source>
        <translation>Manca {path}.</translation>
    </message>
    <message>
        <source>{path} is from a newer version of the game.</source>
        <translation>{path} proviene da una versione più recente del gioco.</translation>
    </message>
    <message>
        <source>{path} is damaged, or from a newer version of the game.</source>
        <translation>Il file {path} è danneggiato o proviene da una versione più recente del gioco.</translation>
    </message>
    <message>
        <source>{cause}: {path}</source>
        <extracomment>{cause} is such as &quot;Permission denied&quot;.</extracomment>
        <translation>{cause}: {path}</translation>
    </message>
    <message>
        <source>Play another game</source>
        <extracomment>This and the next are headings above buttons.</extracomment>
        <translation>Gioca un’altra partita</translation>
    </message>
    <message>
        <source>Keep or share this game</source>
        <translation>Salva o condividi la partita</translation>
    </message>
    <message>
        <source>Your games are not being saved…</source>
        <translation>Le partite non vengono salvate…</translation>
    </message>
    <message>
        <source>Your games are not being backed up…</source>
        <translation>Il backup delle partite è fermo…</translation>
    </message>
    <message>
        <source>Your settings are not being saved…</source>
        <translation>Le preferenze non vengono salvate…</translation>
    </message>
    <message>
        <source>With help</source>
        <extracomment>Said in the bar of a game in which the coach has helped.</extracomment>
        <translation>Con aiuti</translation>
    </message>
    <message>
        <source>The coach has helped with this deal, so a win earns one star.</source>
        <translation>Il maestro ti ha aiutato in questa smazzata, quindi la vittoria vale una stella.</translation>
    </message>
</context>
</TS>
