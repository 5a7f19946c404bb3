<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>The 9 uncovers a 2, and keeps off the 3.</source>
        <extracomment>This and the following texts describe a picture. Numbers are ranks of cards.</extracomment>
        <translation>Die 9 gibt eine 2 frei und landet nicht über der 3.</translation>
    </message>
    <message>
        <source>The other 7 needs that 8 to get off the 3.</source>
        <translation>Die andere 7 braucht diese 8, um von der 3 wegzukommen.</translation>
    </message>
    <message>
        <source>Move this 6, and you have one column fewer to play on.</source>
        <translation>Ziehst du diese 6 weg, hast du eine Spalte weniger.</translation>
    </message>
    <message>
        <source>The 4 has to go up first, so the 8 would have to move again.</source>
        <translation>Die 4 muss zuerst auf die Ablage, also müsste die 8 wieder weg.</translation>
    </message>
    <message>
        <source>One move, and the Ace can go up.</source>
        <translation>Ein Zug, und das Ass kann auf die Ablage.</translation>
    </message>
    <message>
        <source>Free Aces and Twos first.</source>
        <translation>Spiel zuerst Asse und Zweien frei.</translation>
    </message>
    <message>
        <source>A suit cannot get started without them.</source>
        <translation>Ohne sie kommt keine Farbe in Gang.</translation>
    </message>
    <message>
        <source>Cover the card you will need last.</source>
        <translation>Bedecke, was du zuletzt brauchst.</translation>
    </message>
    <message>
        <source>The 8 has two places to go. You will need the 2 long before the King.</source>
        <translation>Die 8 hat zwei Plätze zur Wahl. Die 2 brauchst du lange vor dem König.</translation>
    </message>
    <message>
        <source>Keep a card that another still needs.</source>
        <translation>Behalte Karten, die noch gebraucht werden.</translation>
    </message>
    <message>
        <source>A card that goes up never comes back. The 5 needs this 6 to get off the 2.</source>
        <translation>Was abgelegt ist, kommt nie zurück. Die 5 braucht diese 6, um von der 2 wegzukommen.</translation>
    </message>
    <message>
        <source>Check before you dig.</source>
        <translation>Erst schauen, dann graben.</translation>
    </message>
    <message>
        <source>Each card in the way needs a place. To reach this Ace, you need a 10 and a 5.</source>
        <translation>Jede Karte, die im Weg liegt, braucht einen Platz. Für dieses Ass brauchst du eine 10 und eine 5.</translation>
    </message>
    <message numerus="yes">
        <source>About %n more win(s) in 100 deals</source>
        <extracomment>What a habit is worth.</extracomment>
        <translation>
            <numerusform>Etwa %n Sieg mehr in 100 Spielen</numerusform>
            <numerusform>Etwa %n Siege mehr in 100 Spielen</numerusform>
        </translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen</source>
        <translation>Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <comment>the kind of program, in the desktop&apos;s menu</comment>
        <translation>Patience</translation>
    </message>
    <message>
        <source>Play a solitaire with every card face up, and a coach who knows the way</source>
        <translation>Eine Patience mit offenen Karten und einem Trainer, der den Weg kennt</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;bakers;dozen;</source>
        <extracomment>Words that find the game in the desktop&apos;s search. End each with a semicolon.</extracomment>
        <translation>Patience;Solitär;Solitaire;Karten;Kartenspiel;bakers;dozen;</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Tagesspiel</translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen game</source>
        <extracomment>The type of a saved game&apos;s file, as a file manager names it.</extracomment>
        <translation>Baker&apos;s-Dozen-Partie</translation>
    </message>
    <message>
        <source>Solitaire with every card face up</source>
        <extracomment>The game in one line, in a software centre.</extracomment>
        <translation>Patience, bei der alle Karten offen liegen</translation>
    </message>
    <message>
        <source>“{text}” is not a deal number: use a whole number from 1 to {last}.</source>
        <translation>„{text}“ ist keine Spielnummer. Gib eine ganze Zahl von 1 bis {last} ein.</translation>
    </message>
    <message>
        <source>There is no deal {number}: deals run from 1 to {last}.</source>
        <translation>Spiel Nr. {number} gibt es nicht: Die Nummern reichen von 1 bis {last}.</translation>
    </message>
    <message>
        <source>The {card} is on its foundation, and comes back only by undo.</source>
        <translation>{card} ist abgelegt und kommt nur mit „Rückgängig“ zurück.</translation>
    </message>
    <message>
        <source>The {card} is covered: only a free card can move.</source>
        <translation>{card} ist bedeckt: Ziehen kannst du nur freie Karten.</translation>
    </message>
    <message>
        <source>The {target} is not a free card in another column.</source>
        <translation>{target} ist keine freie Karte einer anderen Spalte.</translation>
    </message>
    <message>
        <source>The {card} cannot go on the {target}: it needs a card one rank higher.</source>
        <translation>{card} passt nicht auf {target}: Die Karte darunter muss um eins höher sein.</translation>
    </message>
    <message>
        <source>No card is higher than the {card}, so it cannot go on another card.</source>
        <translation>Keine Karte ist höher als {card}. Anlegen geht also nicht.</translation>
    </message>
    <message>
        <source>The {card} belongs on the foundation of its own suit.</source>
        <translation>{card} gehört auf die Ablage der eigenen Farbe.</translation>
    </message>
    <message>
        <source>The {card} must wait: its foundation needs the {target} next.</source>
        <translation>{card} muss warten: Zuerst gehört {target} auf die Ablage.</translation>
    </message>
    <message>
        <source>An empty column takes nothing.</source>
        <translation>Eine leere Spalte bleibt leer.</translation>
    </message>
    <message>
        <source>An empty column takes only a King.</source>
        <translation>In eine leere Spalte darf nur ein König.</translation>
    </message>
    <message>
        <source>There is no such empty column for the {card}.</source>
        <translation>Eine solche leere Spalte gibt es für {card} nicht.</translation>
    </message>
    <message>
        <source>“{token}” is not a move such as 7H&gt;8S or AS&gt;F.</source>
        <translation>„{token}“ ist kein Zug wie 7H&gt;8S oder AS&gt;F.</translation>
    </message>
    <message>
        <source>Move {number}: {cause}</source>
        <extracomment>{cause} is a whole sentence.</extracomment>
        <translation>Zug {number}: {cause}</translation>
    </message>
    <message>
        <source>Move {number} ({move}) is illegal. {cause}</source>
        <translation>Zug {number} ({move}) ist nicht erlaubt. {cause}</translation>
    </message>
    <message>
        <source>Line {line}: it is not clear where each column ends. Give each column a line of its own, or put “/” between columns.</source>
        <translation>Zeile {line}: Es ist unklar, wo die einzelnen Spalten enden. Schreibe jede Spalte in eine eigene Zeile oder setze „/“ zwischen die Spalten.</translation>
    </message>
    <message>
        <source>Line {line}: it is not clear whether each line is a column or a row. Begin each column&apos;s line with a colon, or put “--” above each of {count} columns that lie side by side.</source>
        <translation>Zeile {line}: Es ist unklar, ob jede Zeile eine Spalte oder eine Reihe ist. Beginne die Zeile jeder Spalte mit einem Doppelpunkt oder setze „--“ über jede der {count} Spalten, wenn sie nebeneinanderstehen.</translation>
    </message>
    <message>
        <source>Line {line}: the gaps under short columns are lost, so it is not clear which card is in which column. Copy the board again with its spaces.</source>
        <translation>Zeile {line}: Die Lücken unter kurzen Spalten fehlen, daher ist unklar, welche Karte in welche Spalte gehört. Kopiere die Auslage noch einmal samt Leerzeichen.</translation>
    </message>
    <message>
        <source>Line {line}: “{token}” is not a card.</source>
        <translation>Zeile {line}: „{token}“ ist keine Karte.</translation>
    </message>
    <message>
        <source>Line {line}: other columns have a number and a line each, so this one must too.</source>
        <translation>Zeile {line}: Die anderen Spalten haben je eine Nummer und eine eigene Zeile, also braucht diese das auch.</translation>
    </message>
    <message>
        <source>Line {line}: column {column} appears twice; it is also on line {first}.</source>
        <translation>Zeile {line}: Spalte {column} kommt doppelt vor; sie steht auch in Zeile {first}.</translation>
    </message>
    <message>
        <source>No cards were found: this is not a board or a game.</source>
        <translation>Keine Karten gefunden: Das ist weder eine Auslage noch eine Partie.</translation>
    </message>
    <message>
        <source>Line {line}: too many columns at {card}; {rules} has {count}. Is the rule set right?</source>
        <translation>Zeile {line}: zu viele Spalten ab {card}; „{rules}“ hat {count}. Stimmt die Variante?</translation>
    </message>
    <message>
        <source>Line {line}: {card} appears twice; it is also on line {first}.</source>
        <translation>Zeile {line}: {card} kommt doppelt vor und steht auch in Zeile {first}.</translation>
    </message>
    <message>
        <source>{card} is missing: it is in no column, nor on the foundations of line {line}.</source>
        <translation>{card} fehlt: Die Karte liegt weder in einer Spalte noch auf den Ablagen in Zeile {line}.</translation>
    </message>
    <message>
        <source>{card} is missing: it cannot be on its foundation while {lowest} is on line {line}.</source>
        <translation>{card} fehlt: Die Karte kann nicht auf der Ablage liegen, solange {lowest} in Zeile {line} steht.</translation>
    </message>
    <message>
        <source>Line {line}: “{token}” is not a foundation such as H-0 or S-A.</source>
        <translation>Zeile {line}: „{token}“ ist keine Ablage wie H-0 oder S-A.</translation>
    </message>
    <message>
        <source>Line {line}: {token} is in a free cell, and this game has none.</source>
        <translation>Zeile {line}: {token} liegt in einer freien Zelle, doch die gibt es in diesem Spiel nicht.</translation>
    </message>
    <message>
        <source>Line {line}: {card} does not line up with the column above it.</source>
        <translation>Zeile {line}: {card} steht nicht bündig unter der Spalte darüber.</translation>
    </message>
    <message>
        <source>This has too many lines to be a board or a game.</source>
        <translation>Das sind zu viele Zeilen für eine Auslage oder eine Partie.</translation>
    </message>
    <message>
        <source>This is a KPatience saved game, which cannot be opened here, and its deal number means another deal here. Type the columns as text instead, one a line, with the free card last.</source>
        <translation>Das ist ein Spielstand von KPatience. Er lässt sich hier nicht öffnen, und seine Spielnummer ergibt hier ein anderes Spiel. Gib die Spalten stattdessen als Text ein: eine pro Zeile, die freie Karte zuletzt.</translation>
    </message>
    <message>
        <source>This is a Solvitaire JSON file, which cannot be opened here. Write each of its “tableau piles” on a line of its own instead, such as “: KS QS”.</source>
        <extracomment>“tableau piles” is a word of that file format: keep it in English.</extracomment>
        <translation>Das ist eine JSON-Datei von Solvitaire, die sich hier nicht öffnen lässt. Schreibe stattdessen jeden ihrer „tableau piles“ in eine eigene Zeile, etwa „: KS QS“.</translation>
    </message>
    <message>
        <source>This is JSON, not a board or a game. If it is data that this game exported, import it instead.</source>
        <translation>Das ist JSON, keine Auslage und keine Partie. Falls die Daten aus diesem Spiel exportiert wurden, importiere sie stattdessen.</translation>
    </message>
    <message>
        <source>Line {line}: “{name}:” appears twice.</source>
        <translation>Zeile {line}: „{name}:“ kommt doppelt vor.</translation>
    </message>
    <message>
        <source>Line {line}: moves must follow a “Moves:” line.</source>
        <extracomment>“Moves:” is a word of the file format: keep it in English.</extracomment>
        <translation>Zeile {line}: Vor den Zügen muss eine Zeile „Moves:“ stehen.</translation>
    </message>
    <message>
        <source>This game file has format version “{version}”; this program reads version {known}.</source>
        <translation>Diese Partiedatei hat die Formatversion „{version}“; das Programm liest Version {known}.</translation>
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
        <translation>Portugiesische Patience</translation>
    </message>
    <message>
        <source>Spanish Patience</source>
        <translation>Spanische Patience</translation>
    </message>
    <message>
        <source>“{name}” is not a rule set; choose from {ids}.</source>
        <translation>„{name}“ ist keine Variante. Zur Wahl stehen: {ids}.</translation>
    </message>
    <message>
        <source>This text names more than one deal. Copy only the result that you want.</source>
        <translation>Dieser Text nennt mehrere Spiele. Kopiere nur das gewünschte Ergebnis.</translation>
    </message>
    <message>
        <source>{text} is not a day in the calendar.</source>
        <translation>Das Datum {text} gibt es nicht.</translation>
    </message>
    <message>
        <source>Getting your past games ready…</source>
        <translation>Deine bisherigen Partien werden vorbereitet&#xa0;…</translation>
    </message>
    <message>
        <source>The game is already running, but its window does not answer.</source>
        <translation>Das Spiel läuft bereits, aber sein Fenster reagiert nicht.</translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <translation>Damit gewinnst du.</translation>
    </message>
    <message>
        <source>No card needs the {card}.</source>
        <translation>Keine Karte braucht {card}.</translation>
    </message>
    <message>
        <source>You can win without building on the {card}.</source>
        <translation>Du kannst gewinnen, ohne an {card} anzulegen.</translation>
    </message>
    <message>
        <source>The {card} lies over the {goal}.</source>
        <translation>{card} liegt über {goal}.</translation>
    </message>
    <message>
        <source>The {goal} has to wait for the {card}.</source>
        <translation>{goal} muss auf {card} warten.</translation>
    </message>
    <message>
        <source>That frees the {card} for the {other}.</source>
        <translation>So wird {card} für {other} frei.</translation>
    </message>
    <message>
        <source>That digs toward the {card}, a place for the {other}.</source>
        <translation>So kommst du näher an {card}, einen Platz für {other}.</translation>
    </message>
    <message>
        <source>That frees the {card} to go up.</source>
        <translation>So wird {card} frei für die Ablage.</translation>
    </message>
    <message>
        <source>That digs toward the {card}, which is to go up.</source>
        <translation>So kommst du näher an {card}, für die Ablage.</translation>
    </message>
    <message>
        <source>That makes room for the {card}.</source>
        <translation>Das schafft Platz für {card}.</translation>
    </message>
    <message>
        <source>The {card} moves before the {other} covers it.</source>
        <translation>{card} zieht, bevor {other} darauf landet.</translation>
    </message>
    <message>
        <source>It uses the last free {rank}, but the {card} can have the {parent} later.</source>
        <extracomment>{rank} is such as &quot;8&quot; or &quot;Queen&quot;.</extracomment>
        <translation>Das kostet die letzte freie {rank}, aber {card} kann später auf {parent}.</translation>
    </message>
    <message>
        <source>It uses the last free {rank}, but the {card} can do without.</source>
        <translation>Das kostet die letzte freie {rank}, aber {card} kommt ohne aus.</translation>
    </message>
    <message>
        <source>That empties its column.</source>
        <translation>So wird die Spalte leer.</translation>
    </message>
    <message>
        <source>There is no daily deal for {day}: they run from {first} to {last}.</source>
        <translation>Für den {day} gibt es kein Tagesspiel: Der Kalender reicht vom {first} bis zum {last}.</translation>
    </message>
    <message>
        <source>Only Baker&apos;s Dozen has a daily deal.</source>
        <translation>Ein Tagesspiel gibt es nur bei Baker&apos;s Dozen.</translation>
    </message>
    <message>
        <source>The deal for {day} is not out yet.</source>
        <translation>Das Spiel für den {day} gibt es noch nicht.</translation>
    </message>
    <message>
        <source>“{text}” is not a date: write it as YYYY-MM-DD.</source>
        <extracomment>Use your own letters for year, month and day, but keep their order and the hyphens.</extracomment>
        <translation>„{text}“ ist kein Datum. Schreibe es als JJJJ-MM-TT.</translation>
    </message>
    <message>
        <source>The next daily deal comes at {time}.</source>
        <extracomment>{time} is a time of day where the player is, such as &quot;17:00&quot; or &quot;5:00 PM&quot;.</extracomment>
        <translation>Das nächste Tagesspiel gibt es um {time}.</translation>
    </message>
    <message>
        <source>The game&apos;s own file {name} is missing. Install the game again.</source>
        <translation>Die Programmdatei {name} fehlt. Installiere das Spiel neu.</translation>
    </message>
    <message>
        <source>This data was exported by a newer version. Update to import it.</source>
        <translation>Diese Daten stammen aus einer neueren Version. Aktualisiere das Spiel, um sie zu importieren.</translation>
    </message>
    <message>
        <source>This data is damaged at {value}.</source>
        <extracomment>{value} is a name and its value as the file has them, such as &quot;won&quot;: 7.</extracomment>
        <translation>Die Daten sind an dieser Stelle beschädigt: {value}.</translation>
    </message>
    <message>
        <source>This is not data exported from this game, or it is damaged.</source>
        <translation>Diese Daten wurden nicht aus diesem Spiel exportiert oder sind beschädigt.</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Zugriff verweigert</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Vorgang nicht erlaubt</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Ist ein Ordner</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Ist kein Ordner</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>Datei existiert bereits</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Dateiname zu lang</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Kein Speicherplatz mehr frei</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>Speicherkontingent überschritten</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Datei zu groß</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Dateisystem ist schreibgeschützt</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Ein-/Ausgabefehler</translation>
    </message>
    <message>
        <source>Not an ordinary file</source>
        <translation>Keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>Cannot read {name}: it is not an ordinary file.</source>
        <translation>{name} lässt sich nicht lesen: Es ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>Cannot read {name}: {cause}.</source>
        <extracomment>{name} is a file, and {cause} is such as &quot;Permission denied&quot;.</extracomment>
        <translation>{name} lässt sich nicht lesen: {cause}.</translation>
    </message>
    <message>
        <source>Cannot read {name}: nothing is writing to it.</source>
        <translation>{name} lässt sich nicht lesen: Kein Programm schreibt hinein.</translation>
    </message>
    <message>
        <source>This is too large to open: over {size} MB.</source>
        <translation>Zu groß zum Öffnen: über {size} MB.</translation>
    </message>
    <message>
        <source>Ace of {suit}</source>
        <extracomment>Each rank&apos;s name is spoken by a screen reader, alone or in place of a sentence&apos;s {card}.</extracomment>
        <translation>{suit}-Ass</translation>
    </message>
    <message>
        <source>2 of {suit}</source>
        <translation>{suit}-Zwei</translation>
    </message>
    <message>
        <source>3 of {suit}</source>
        <translation>{suit}-Drei</translation>
    </message>
    <message>
        <source>4 of {suit}</source>
        <translation>{suit}-Vier</translation>
    </message>
    <message>
        <source>5 of {suit}</source>
        <translation>{suit}-Fünf</translation>
    </message>
    <message>
        <source>6 of {suit}</source>
        <translation>{suit}-Sechs</translation>
    </message>
    <message>
        <source>7 of {suit}</source>
        <translation>{suit}-Sieben</translation>
    </message>
    <message>
        <source>8 of {suit}</source>
        <translation>{suit}-Acht</translation>
    </message>
    <message>
        <source>9 of {suit}</source>
        <translation>{suit}-Neun</translation>
    </message>
    <message>
        <source>10 of {suit}</source>
        <translation>{suit}-Zehn</translation>
    </message>
    <message>
        <source>Jack of {suit}</source>
        <translation>{suit}-Bube</translation>
    </message>
    <message>
        <source>Queen of {suit}</source>
        <translation>{suit}-Dame</translation>
    </message>
    <message>
        <source>King of {suit}</source>
        <translation>{suit}-König</translation>
    </message>
    <message>
        <source>Clubs</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>Karo</translation>
    </message>
    <message>
        <source>Hearts</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Spades</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>Pik</translation>
    </message>
    <message>
        <source>Clubs foundation</source>
        <translation>Kreuz-Ablage</translation>
    </message>
    <message>
        <source>Diamonds foundation</source>
        <translation>Karo-Ablage</translation>
    </message>
    <message>
        <source>Hearts foundation</source>
        <translation>Herz-Ablage</translation>
    </message>
    <message>
        <source>Spades foundation</source>
        <translation>Pik-Ablage</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Spalte {number}</translation>
    </message>
    <message>
        <source>{pile}: empty</source>
        <extracomment>{pile} is &quot;Column 3&quot; or &quot;Clubs foundation&quot;.</extracomment>
        <translation>{pile}: leer</translation>
    </message>
    <message>
        <source>{pile}: {card}, covering {cards}</source>
        <extracomment>&quot;Column 3: 5 of Clubs, covering Ace of Hearts, 9 of Spades&quot;. The names are not declined.</extracomment>
        <translation>{pile}: {card}, darunter {cards}</translation>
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
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <extracomment>This and the following stand in a line such as &quot;Hard · 2 hints · 5 undos&quot;.</extracomment>
        <translation>
            <numerusform>%n-mal rückgängig</numerusform>
            <numerusform>%n-mal rückgängig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n restart(s)</source>
        <translation>
            <numerusform>%n Neubeginn</numerusform>
            <numerusform>%n Neubeginne</numerusform>
        </translation>
    </message>
    <message>
        <source>par {par}</source>
        <extracomment>As in golf: the number of moves in a short win of the deal.</extracomment>
        <translation>Par {par}</translation>
    </message>
    <message>
        <source>no help</source>
        <translation>ohne Hilfe</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n Tipp</numerusform>
            <numerusform>%n Tipps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s)</source>
        <extracomment>A use of &quot;Can I win?&quot;.</extracomment>
        <translation>
            <numerusform>%n Nachfrage</numerusform>
            <numerusform>%n Nachfragen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rewind(s)</source>
        <translation>
            <numerusform>%n Rücksprung</numerusform>
            <numerusform>%n Rücksprünge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n review(s)</source>
        <translation>
            <numerusform>%n Analyse</numerusform>
            <numerusform>%n Analysen</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>{card} to its foundation</source>
        <extracomment>This and the next two name a move, alone or in a list. A card shows as 8♥.</extracomment>
        <translation>{card} auf die Ablage</translation>
    </message>
    <message>
        <source>{card} to an empty column</source>
        <translation>{card} in eine leere Spalte</translation>
    </message>
    <message>
        <source>{card} onto {target}</source>
        <translation>{card} auf {target}</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>This game can&apos;t be won any more.</source>
        <translation>Diese Partie ist nicht mehr zu gewinnen.</translation>
    </message>
    <message>
        <source>Show the plan</source>
        <extracomment>A button: show the next few moves, and what they are for.</extracomment>
        <translation>Plan zeigen</translation>
    </message>
    <message>
        <source>{phrase}.</source>
        <extracomment>A move (&quot;8♥ onto 9♣&quot;) or a game&apos;s name as a sentence of its own. Only the stop can change.</extracomment>
        <translation>{phrase}.</translation>
    </message>
    <message>
        <source>Toward the {card}.</source>
        <extracomment>The headline of a hint. {card} is the card that it means to get to its foundation.</extracomment>
        <translation>Ziel: {card}.</translation>
    </message>
    <message>
        <source>Toward the {card}, {number} of {count}.</source>
        <extracomment>As &quot;Toward the {card}.&quot;, for one of several steps.</extracomment>
        <translation>Ziel: {card}, {number} von {count}.</translation>
    </message>
    <message>
        <source>{move}. {reason}</source>
        <extracomment>{move} is such as &quot;8♥ onto 9♣&quot;, and {reason} is a whole sentence.</extracomment>
        <translation>{move}. {reason}</translation>
    </message>
    <message>
        <source>It is too hard to tell whether you can win from here.</source>
        <translation>Schwer zu sagen, ob du von hier aus gewinnen kannst.</translation>
    </message>
    <message>
        <source>Back to a sure win</source>
        <extracomment>A button: undo to the last position that is known to be winnable.</extracomment>
        <translation>Zurück auf Siegkurs</translation>
    </message>
    <message>
        <source>Next step</source>
        <extracomment>A button: show the plan&apos;s next step, or after the last its first, without playing it.</extracomment>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>Erneut zeigen</translation>
    </message>
    <message>
        <source>No sure move was found.</source>
        <translation>Kein sicherer Zug gefunden.</translation>
    </message>
    <message>
        <source>There was never a way to win this board.</source>
        <extracomment>A board is a position that was opened from a file, or pasted.</extracomment>
        <translation>Diese Auslage war nie zu gewinnen.</translation>
    </message>
    <message>
        <source>There was never a way to win this deal.</source>
        <translation>Dieses Spiel war nie zu gewinnen.</translation>
    </message>
    <message>
        <source>Yes, you can still win.</source>
        <translation>Ja, du kannst noch gewinnen.</translation>
    </message>
    <message>
        <source>No card can go up just now.</source>
        <translation>Gerade kann keine Karte auf die Ablage.</translation>
    </message>
    <message>
        <source>The {card} stays for now: the {lower} may need it.</source>
        <translation>{card} bleibt noch liegen: {lower} braucht den Platz vielleicht.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily deal #{number}</source>
        <translation>Tagesspiel Nr.&#xa0;{number}</translation>
    </message>
    <message>
        <source>Deal #{number}</source>
        <translation>Spiel Nr.&#xa0;{number}</translation>
    </message>
    <message>
        <source>Opened board</source>
        <comment>a game from a file</comment>
        <translation>Eigene Auslage</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Practice: {deal}</source>
        <extracomment>{deal} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>Training: {deal}</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a deal is.</extracomment>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>{first}, {second}</source>
        <extracomment>How the items of a list are separated. It is used again for each further item.</extracomment>
        <translation>{first}, {second}</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <extracomment>The last item of a list, after the others.</extracomment>
        <translation>{first} und {second}</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>Noch eine Runde</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <translation>Aus einer deiner Partien</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>Such as &quot;Best time: 3:07&quot;. Only the punctuation can change.</extracomment>
        <translation>{name}: {value}</translation>
    </message>
    <message>
        <source>Or try a puzzle, a small endgame to win.</source>
        <translation>Oder löse ein Rätsel, ein kleines Endspiel.</translation>
    </message>
    <message>
        <source>Your level is {level}, out of 100.</source>
        <translation>Dein Level: {level} von 100.</translation>
    </message>
    <message>
        <source>Your level rose to {level}, out of 100.</source>
        <translation>Dein Level ist auf {level} von 100 gestiegen.</translation>
    </message>
    <message>
        <source>The next drills will be a little easier.</source>
        <translation>Die nächsten Aufgaben werden etwas leichter.</translation>
    </message>
    <message>
        <source>What you missed comes back in a day.</source>
        <translation>Deine Fehler kommen in einem Tag wieder dran.</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <extracomment>The score of a round of drills.</extracomment>
        <translation>{right} von {count} richtig</translation>
    </message>
    <message>
        <source>Next time</source>
        <extracomment>It stands before a sentence of advice.</extracomment>
        <translation>Nächstes Mal</translation>
    </message>
    <message numerus="yes">
        <source>This game will count as a loss, and end your streak of %n win(s).</source>
        <translation>
            <numerusform>Diese Partie zählt dann als verloren und beendet deine Serie von %n Sieg.</numerusform>
            <numerusform>Diese Partie zählt dann als verloren und beendet deine Serie von %n Siegen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game will count as a loss.</source>
        <translation>Diese Partie zählt dann als verloren.</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>the verdict on the game in progress</comment>
        <translation>Gewinnbar</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>the verdict on the game in progress: it cannot be won</comment>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Not sure</source>
        <comment>the verdict on the game in progress</comment>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>That deck cannot be used.</source>
        <translation>Dieses Blatt lässt sich nicht verwenden.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Einen Moment&#xa0;…</translation>
    </message>
    <message>
        <source>By move {number} the game was lost.</source>
        <translation>Spätestens mit Zug {number} war die Partie verloren.</translation>
    </message>
    <message>
        <source>It is too hard to tell which move lost it.</source>
        <translation>Schwer zu sagen, an welchem Zug es lag.</translation>
    </message>
    <message>
        <source>Find a better move.</source>
        <translation>Finde einen besseren Zug.</translation>
    </message>
    <message>
        <source>That is the same mistake.</source>
        <translation>Das ist derselbe Fehler.</translation>
    </message>
    <message>
        <source>That loses too.</source>
        <translation>Das verliert auch.</translation>
    </message>
    <message>
        <source>That solves it!</source>
        <translation>Das ist die Lösung!</translation>
    </message>
    <message>
        <source>Safe, but the trap is still there.</source>
        <translation>Sicher, aber die Falle ist noch da.</translation>
    </message>
    <message>
        <source>Keep going, or take it back.</source>
        <translation>Spiel weiter oder nimm ihn zurück.</translation>
    </message>
    <message>
        <source>Good start.</source>
        <translation>Guter Anfang.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>Spiel weiter.</translation>
    </message>
    <message>
        <source>Proof</source>
        <comment>a button: list the facts that prove a loss</comment>
        <translation>Beweis</translation>
    </message>
    <message numerus="yes">
        <source>The {card} cost %n extra move(s).</source>
        <translation>
            <numerusform>{card} hat %n Zug mehr gekostet.</numerusform>
            <numerusform>{card} hat %n Züge mehr gekostet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves between columns: {count}. To beat: {to_beat}.</source>
        <extracomment>Moves to the foundations are not counted.</extracomment>
        <translation>Züge zwischen Spalten: {count}. Zu unterbieten: {to_beat}.</translation>
    </message>
    <message>
        <source>You beat it!</source>
        <translation>Unterboten!</translation>
    </message>
    <message>
        <source>That is no shorter.</source>
        <translation>Das ist nicht kürzer.</translation>
    </message>
    <message numerus="yes">
        <source>Win from here in fewer than %n move(s) between columns.</source>
        <translation>
            <numerusform>Gewinne von hier mit weniger als %n Zug zwischen Spalten.</numerusform>
            <numerusform>Gewinne von hier mit weniger als %n Zügen zwischen Spalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>What you did.</source>
        <translation>So hast du gespielt.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>That loses.</source>
        <translation>Das verliert.</translation>
    </message>
    <message>
        <source>That is safe.</source>
        <translation>Das ist sicher.</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>a button</comment>
        <extracomment>A button: take back all the moves that were tried in a review.</extracomment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>a button: stop showing moves</comment>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>These cards can simply go up.</source>
        <translation>Diese Karten können einfach auf die Ablage.</translation>
    </message>
    <message>
        <source>Show a win</source>
        <translation>Gewinnweg zeigen</translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}.</source>
        <translation>Die beschädigte Datei bleibt als {path} erhalten.</translation>
    </message>
    <message>
        <source>Your saved games were damaged or missing.</source>
        <translation>Deine gespeicherten Partien waren beschädigt oder fehlten.</translation>
    </message>
    <message>
        <source>Everything that could be read has been kept.</source>
        <translation>Alles, was sich lesen ließ, ist erhalten.</translation>
    </message>
    <message>
        <source>Your games cannot be saved just now.</source>
        <translation>Deine Partien lassen sich gerade nicht speichern.</translation>
    </message>
    <message>
        <source>Your games cannot be backed up just now.</source>
        <translation>Deine Partien lassen sich gerade nicht sichern.</translation>
    </message>
    <message>
        <source>You can play on. Saving resumes as soon as it can.</source>
        <translation>Du kannst weiterspielen. Sobald es geht, wird wieder gespeichert.</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern&#xa0;…</translation>
    </message>
    <message>
        <source>Save a copy elsewhere before you quit? You can import it later.</source>
        <translation>Vor dem Beenden woanders eine Kopie speichern? Du kannst sie später importieren.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>The backup may lack your latest moves. No file will be deleted.</source>
        <translation>In der Sicherung fehlen vielleicht deine letzten Züge. Keine Datei wird gelöscht.</translation>
    </message>
    <message>
        <source>There is no backup. If you start again, your statistics are kept.</source>
        <translation>Es gibt keine Sicherung. Wenn du neu anfängst, bleibt deine Statistik erhalten.</translation>
    </message>
    <message>
        <source>Use the backup</source>
        <translation>Sicherung nutzen</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu anfangen</translation>
    </message>
    <message>
        <source>Your games cannot be opened.</source>
        <translation>Deine Partien lassen sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Play without saving</source>
        <translation>Ohne Speichern spielen</translation>
    </message>
    <message>
        <source>Past games that are gone from the list: {count}. Your statistics still count them.</source>
        <translation>Partien, die im Verlauf fehlen: {count}. In deiner Statistik zählen sie weiter.</translation>
    </message>
    <message>
        <source>Your saved games were out of date.</source>
        <translation>Deine gespeicherten Partien waren veraltet.</translation>
    </message>
    <message>
        <source>Some of your settings could not be read. The rest are in use.</source>
        <translation>Einige deiner Einstellungen ließen sich nicht lesen. Die übrigen gelten.</translation>
    </message>
    <message>
        <source>{path} is incomplete.</source>
        <translation>{path} ist unvollständig.</translation>
    </message>
    <message>
        <source>These lines of {path} are not understood:</source>
        <translation>Diese Zeilen in {path} sind unverständlich:</translation>
    </message>
    <message>
        <source>Your latest moves or practice may be missing.</source>
        <translation>Deine letzten Züge oder Trainingsergebnisse fehlen vielleicht.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>Das Speichern funktioniert wieder.</translation>
    </message>
    <message>
        <source>Your settings cannot be saved just now.</source>
        <translation>Deine Einstellungen lassen sich gerade nicht speichern.</translation>
    </message>
    <message>
        <source>Start a new game?</source>
        <translation>Neues Spiel beginnen?</translation>
    </message>
    <message>
        <source>Start a new game of {rules}?</source>
        <translation>Neues Spiel in der Variante „{rules}“ beginnen?</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>You are playing that deal now.</source>
        <translation>Dieses Spiel läuft gerade.</translation>
    </message>
    <message>
        <source>Play today&apos;s deal?</source>
        <translation>Das Tagesspiel von heute spielen?</translation>
    </message>
    <message>
        <source>Play that day&apos;s deal?</source>
        <translation>Das Spiel dieses Tages beginnen?</translation>
    </message>
    <message>
        <source>Play deal #{number}?</source>
        <translation>Spiel Nr.&#xa0;{number} beginnen?</translation>
    </message>
    <message>
        <source>Play deal #{number} of {rules}?</source>
        <translation>Spiel Nr. {number} in der Variante „{rules}“ beginnen?</translation>
    </message>
    <message>
        <source>Practise this deal?</source>
        <translation>Mit diesem Spiel trainieren?</translation>
    </message>
    <message>
        <source>Open {name}?</source>
        <extracomment>{name} is a file&apos;s name, or such as &quot;Deal #12&quot;.</extracomment>
        <translation>{name} öffnen?</translation>
    </message>
    <message>
        <source>Open the pasted board?</source>
        <translation>Eingefügte Auslage öffnen?</translation>
    </message>
    <message>
        <source>Go on with the saved game, {name}?</source>
        <extracomment>{name} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>Die gespeicherte Partie „{name}“ fortsetzen?</translation>
    </message>
    <message>
        <source>It is a game of yours, further on.</source>
        <translation>Es ist eine deiner Partien, nur schon weiter gespielt.</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>to play a game</comment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Leaving this game does not count as a loss.</source>
        <translation>Wenn du diese Partie verlässt, zählt sie nicht als verloren.</translation>
    </message>
    <message>
        <source>This game will wait for you, with its clock stopped.</source>
        <translation>Diese Partie wartet auf dich, die Uhr steht solange still.</translation>
    </message>
    <message>
        <source>It replaces the game on the table: {name}.</source>
        <extracomment>{name} is such as &quot;Opened board · 12 moves&quot;.</extracomment>
        <translation>Das ersetzt die Partie auf dem Tisch: {name}.</translation>
    </message>
    <message>
        <source>Another game is waiting: {name}.</source>
        <extracomment>{name} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>Eine andere Partie wartet noch: {name}.</translation>
    </message>
    <message>
        <source>It will count as a loss.</source>
        <translation>Sie zählt dann als verloren.</translation>
    </message>
    <message numerus="yes">
        <source>That ends your streak of %n win(s).</source>
        <translation>
            <numerusform>Damit endet deine Serie von %n Sieg.</numerusform>
            <numerusform>Damit endet deine Serie von %n Siegen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Dort weiterspielen</translation>
    </message>
    <message>
        <source>You can play on; your game is saved after every move.

{error}

The details are in {path}.</source>
        <translation>Du kannst weiterspielen; deine Partie wird nach jedem Zug gespeichert.

{error}

Einzelheiten stehen in {path}.</translation>
    </message>
    <message>
        <source>Something went wrong.</source>
        <translation>Etwas ist schiefgegangen.</translation>
    </message>
    <message>
        <source>The position is copied.</source>
        <translation>Stellung kopiert.</translation>
    </message>
    <message>
        <source>Games and boards (*.bdgame *.board *.txt);;All files (*)</source>
        <extracomment>A file filter: keep the patterns in brackets, and the two semicolons.</extracomment>
        <translation>Partien und Auslagen (*.bdgame *.board *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open a board or game</source>
        <translation>Auslage oder Partie öffnen</translation>
    </message>
    <message>
        <source>The file could not be saved.</source>
        <translation>Die Datei ließ sich nicht speichern.</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Als {name} gespeichert.</translation>
    </message>
    <message>
        <source>Save this game</source>
        <translation>Partie speichern</translation>
    </message>
    <message>
        <source>Games (*.bdgame)</source>
        <translation>Partien (*.bdgame)</translation>
    </message>
    <message>
        <source>{cause}

Your game is unchanged.</source>
        <translation>{cause}

Deine Partie bleibt unverändert.</translation>
    </message>
    <message>
        <source>That cannot be played.</source>
        <translation>Das lässt sich nicht spielen.</translation>
    </message>
    <message>
        <source>Export all my data</source>
        <translation>Alle meine Daten exportieren</translation>
    </message>
    <message>
        <source>Exported data (*.json)</source>
        <translation>Exportierte Daten (*.json)</translation>
    </message>
    <message>
        <source>Export the history as CSV</source>
        <translation>Verlauf als CSV exportieren</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Exported data (*.json);;All files (*)</source>
        <extracomment>A file filter: keep the patterns in brackets, and the two semicolons.</extracomment>
        <translation>Exportierte Daten (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import data</source>
        <translation>Daten importieren</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export läuft&#xa0;…</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Es wurde nichts importiert.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Import läuft&#xa0;…</translation>
    </message>
    <message>
        <source>Are these the missing games?</source>
        <translation>Sind das die verschwundenen Partien?</translation>
    </message>
    <message>
        <source>The statistics count some games whose records were lost. Old games that may be among them: {count}.</source>
        <translation>Die Statistik zählt Partien mit, deren Einträge verschwunden sind. Alte Partien, die dazugehören könnten: {count}.</translation>
    </message>
    <message>
        <source>The same games</source>
        <translation>Dieselben Partien</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Andere Partien</translation>
    </message>
    <message>
        <source>Games from before a reset, not in your statistics: {count}.</source>
        <translation>Partien von vor dem Zurücksetzen, die in der Statistik nicht zählen: {count}.</translation>
    </message>
    <message>
        <source>Imported. Games new to your history: {count}.</source>
        <translation>Import abgeschlossen. Neue Partien im Verlauf: {count}.</translation>
    </message>
    <message>
        <source>↑ It&apos;s safe</source>
        <extracomment>The arrow is the key that gives this answer.</extracomment>
        <translation>↑ Sicher</translation>
    </message>
    <message>
        <source>↓ It loses</source>
        <translation>↓ Verliert</translation>
    </message>
    <message>
        <source>It is safe if you can still win after it.</source>
        <translation>Sicher heißt: Du kannst danach noch gewinnen.</translation>
    </message>
    <message>
        <source>That uses up the last free {rank}. Could you still win?</source>
        <translation>Damit ist die letzte freie {rank} weg. Kannst du dann noch gewinnen?</translation>
    </message>
    <message>
        <source>Safe or not?</source>
        <translation>Sicher oder nicht?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>This move loses.</source>
        <translation>Dieser Zug verliert.</translation>
    </message>
    <message numerus="yes">
        <source>Do it in %n move(s), and keep the game winnable.</source>
        <translation>
            <numerusform>Schaff es in %n Zug, und halte die Partie gewinnbar.</numerusform>
            <numerusform>Schaff es in %n Zügen, und halte die Partie gewinnbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The short way</source>
        <extracomment>The name of a kind of drill.</extracomment>
        <translation>Der kurze Weg</translation>
    </message>
    <message>
        <source>Every move counts, also to a foundation. There is none to spare.</source>
        <translation>Jeder Zug zählt, auch auf die Ablage. Du hast keinen übrig.</translation>
    </message>
    <message>
        <source>Get the {card} out.</source>
        <translation>Spiel {card} frei.</translation>
    </message>
    <message numerus="yes">
        <source>Uncover it within %n move(s), and keep the game winnable.</source>
        <translation>
            <numerusform>Du hast %n Zug, und die Partie muss gewinnbar bleiben.</numerusform>
            <numerusform>Du hast %n Züge, und die Partie muss gewinnbar bleiben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n move(s) left. Keep the game winnable.</source>
        <translation>
            <numerusform>Du hast noch %n Zug. Halte die Partie gewinnbar.</numerusform>
            <numerusform>Du hast noch %n Züge. Halte die Partie gewinnbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>This try doesn&apos;t count.</source>
        <translation>Dieser Versuch zählt nicht.</translation>
    </message>
    <message>
        <source>You found the short way!</source>
        <translation>Du hast den kurzen Weg gefunden!</translation>
    </message>
    <message>
        <source>You avoided this trap.</source>
        <translation>Diese Falle hast du vermieden.</translation>
    </message>
    <message>
        <source>This move is a detour.</source>
        <extracomment>A detour is a way that works, but takes more moves than it needs to.</extracomment>
        <translation>Dieser Zug ist ein Umweg.</translation>
    </message>
    <message>
        <source>You avoided this detour.</source>
        <translation>Diesen Umweg hast du vermieden.</translation>
    </message>
    <message>
        <source>At least 2 extra moves</source>
        <translation>Mindestens 2 Züge zu viel</translation>
    </message>
    <message>
        <source>Out of moves: this one was too slow.</source>
        <translation>Keine Züge mehr: Dieser war zu langsam.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>Yes, it loses.</source>
        <translation>Ja, der Zug verliert.</translation>
    </message>
    <message>
        <source>Sorry, it loses.</source>
        <translation>Leider verliert der Zug.</translation>
    </message>
    <message>
        <source>Yes, it&apos;s safe.</source>
        <translation>Ja, der Zug ist sicher.</translation>
    </message>
    <message>
        <source>In fact, it&apos;s safe.</source>
        <translation>Der Zug ist doch sicher.</translation>
    </message>
    <message>
        <source>There is no way to win from here.</source>
        <translation>Von hier aus führt kein Weg zum Sieg.</translation>
    </message>
    <message>
        <source>You got it out!</source>
        <translation>Freigespielt!</translation>
    </message>
    <message>
        <source>Now the {card} is free, and you can still win.</source>
        <translation>Jetzt ist {card} frei, und du kannst noch gewinnen.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>That gets the {card} out, and you can still win.</source>
        <translation>So kommt {card} frei, und du kannst noch gewinnen.</translation>
    </message>
    <message numerus="yes">
        <source>That sends the {card} up in %n move(s).</source>
        <translation>
            <numerusform>So kommt {card} in %n Zug auf die Ablage.</numerusform>
            <numerusform>So kommt {card} in %n Zügen auf die Ablage.</numerusform>
        </translation>
    </message>
    <message>
        <source>Buttons: {names}.</source>
        <extracomment>A screen reader then hears the names of the buttons that Tab leads to.</extracomment>
        <translation>Schaltflächen: {names}.</translation>
    </message>
    <message>
        <source>Restart</source>
        <comment>a noun: the step that went back to the first move</comment>
        <translation>Neubeginn</translation>
    </message>
    <message>
        <source>Undone: {moves}.</source>
        <translation>Rückgängig gemacht: {moves}.</translation>
    </message>
    <message>
        <source>Picked up the {card}. It can go to: {piles}.</source>
        <translation>{card} aufgenommen. Mögliche Ziele: {piles}.</translation>
    </message>
    <message>
        <source>Picked up the {card}. It has nowhere to go.</source>
        <translation>{card} aufgenommen. Kein mögliches Ziel.</translation>
    </message>
    <message>
        <source>Losing: {moves}.</source>
        <extracomment>{moves} lists moves that would lose the game.</extracomment>
        <translation>Verliert: {moves}.</translation>
    </message>
    <message>
        <source>Put back.</source>
        <extracomment>The card that was picked up is back where it was.</extracomment>
        <translation>Zurückgelegt.</translation>
    </message>
    <message>
        <source>Arrow: {move}.</source>
        <extracomment>This and the next two tell a screen reader what is drawn on the table.</extracomment>
        <translation>Pfeil: {move}.</translation>
    </message>
    <message>
        <source>Stuck: {cards}.</source>
        <translation>Blockiert: {cards}.</translation>
    </message>
    <message>
        <source>Highlighted: {cards}.</source>
        <translation>Hervorgehoben: {cards}.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The clock has stopped.</source>
        <translation>Die Uhr steht still.</translation>
    </message>
    <message>
        <source>All cards are up</source>
        <extracomment>A headline: every card is on its foundation.</extracomment>
        <translation>Alle Karten abgelegt</translation>
    </message>
    <message>
        <source>The daily deal for {day}.</source>
        <translation>Das Tagesspiel vom {day}.</translation>
    </message>
    <message>
        <source>Welcome! Every card is face up.</source>
        <translation>Willkommen! Alle Karten liegen offen.</translation>
    </message>
    <message>
        <source>hints</source>
        <comment>after “You used”</comment>
        <extracomment>This and the next three end the sentence &quot;You used …&quot;.</extracomment>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>“Can I win?”</source>
        <comment>after “You used”</comment>
        <translation>„Gewinnbar?“</translation>
    </message>
    <message>
        <source>“Undo the mistake”</source>
        <comment>after “You used”</comment>
        <translation>„Fehler zurücknehmen“</translation>
    </message>
    <message>
        <source>the review</source>
        <comment>after “You used”</comment>
        <translation>die Analyse</translation>
    </message>
    <message>
        <source>Almost every deal can be won.</source>
        <translation>Fast jedes Spiel geht auf.</translation>
    </message>
    <message>
        <source>There are no moves left.</source>
        <translation>Es gibt keinen Zug mehr.</translation>
    </message>
    <message>
        <source>The only moves left go round in circles.</source>
        <translation>Mit den übrigen Zügen drehst du dich nur im Kreis.</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>Festgefahren!</translation>
    </message>
    <message>
        <source>That move loses the game, as it did before.</source>
        <translation>Dieser Zug verliert die Partie, wie schon zuvor.</translation>
    </message>
    <message>
        <source>The same mistake!</source>
        <translation>Derselbe Fehler!</translation>
    </message>
    <message>
        <source>This game has ended.</source>
        <translation>Diese Partie ist zu Ende.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>Your first win!</source>
        <translation>Dein erster Sieg!</translation>
    </message>
    <message>
        <source>You beat par!</source>
        <translation>Par unterboten!</translation>
    </message>
    <message>
        <source>You matched par!</source>
        <translation>Par erreicht!</translation>
    </message>
    <message>
        <source>You took {time}.</source>
        <translation>Deine Zeit: {time}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) in {time}.</source>
        <extracomment>{time} is such as 3:07.</extracomment>
        <translation>
            <numerusform>%n Zug in {time}.</numerusform>
            <numerusform>%n Züge in {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>See my extra moves</source>
        <translation>Meine Umwege</translation>
    </message>
    <message>
        <source>Par is {par}.</source>
        <translation>Par ist {par}.</translation>
    </message>
    <message>
        <source>A very good win takes {par}: we call that par.</source>
        <extracomment>As in golf, par is the number of moves in a very good win.</extracomment>
        <translation>Ein sehr guter Sieg braucht {par}: Das nennen wir Par.</translation>
    </message>
    <message>
        <source>A win without help earns more stars. You used {help}.</source>
        <extracomment>{help} lists one or more of the names above, such as &quot;hints&quot;.</extracomment>
        <translation>Ein Sieg ohne Hilfe bringt mehr Sterne. Du hast {help} genutzt.</translation>
    </message>
    <message>
        <source>A win without help earns more stars. You had help with this deal before.</source>
        <translation>Ein Sieg ohne Hilfe bringt mehr Sterne. Bei diesem Spiel hattest du schon Hilfe.</translation>
    </message>
    <message numerus="yes">
        <source>The third star takes %n move(s) fewer.</source>
        <translation>
            <numerusform>Der dritte Stern verlangt %n Zug weniger.</numerusform>
            <numerusform>Der dritte Stern verlangt %n Züge weniger.</numerusform>
        </translation>
    </message>
    <message>
        <source>The third star takes fewer moves.</source>
        <translation>Der dritte Stern verlangt weniger Züge.</translation>
    </message>
    <message>
        <source>That is your best time!</source>
        <translation>Das ist deine Bestzeit!</translation>
    </message>
    <message>
        <source>That is your best on this deal!</source>
        <translation>Dein Rekord bei diesem Spiel!</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row!</source>
        <extracomment>Days in a row on which the daily deal was won.</extracomment>
        <translation>
            <numerusform>Das ist %n Tag in Folge!</numerusform>
            <numerusform>Schon %n Tage in Folge!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n win(s) in a row!</source>
        <translation>
            <numerusform>Das ist %n Sieg in Folge!</numerusform>
            <numerusform>Schon %n Siege in Folge!</numerusform>
        </translation>
    </message>
    <message>
        <source>That used up the last free {rank}. The {card} may still need one.</source>
        <translation>Damit ist die letzte freie {rank} weg. {card} braucht vielleicht noch eine.</translation>
    </message>
    <message numerus="yes">
        <source>Your best on this deal is %n move(s).</source>
        <translation>
            <numerusform>Dein Rekord bei diesem Spiel: %n Zug.</numerusform>
            <numerusform>Dein Rekord bei diesem Spiel: %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every card can go up now.</source>
        <translation>Jetzt können alle Karten auf die Ablage.</translation>
    </message>
    <message>
        <source>This is practice: it doesn&apos;t count.</source>
        <translation>Das ist Training und zählt nicht.</translation>
    </message>
    <message>
        <source>Tip: point at a card. The cards that it could move onto light up.</source>
        <translation>Übrigens: Zeig auf eine Karte, dann leuchten die Karten auf, auf die sie passt.</translation>
    </message>
    <message>
        <source>Tip: press a rank&apos;s key, and then Enter, to move a card.</source>
        <translation>Übrigens: Die Taste eines Werts und dann Eingabe zieht eine Karte.</translation>
    </message>
    <message>
        <source>Can you beat that?</source>
        <translation>Schaffst du es besser?</translation>
    </message>
    <message numerus="yes">
        <source>Your friend earned %n star(s).</source>
        <translation>
            <numerusform>Dein Freund hat %n Stern geholt.</numerusform>
            <numerusform>Dein Freund hat %n Sterne geholt.</numerusform>
        </translation>
    </message>
    <message>
        <source>A challenge!</source>
        <translation>Herausforderung!</translation>
    </message>
    <message>
        <source>Find the way to win. Take care: a tempting move loses.</source>
        <translation>Finde den Weg zum Sieg. Vorsicht: Ein verlockender Zug verliert.</translation>
    </message>
    <message>
        <source>{chapter}, {number} of {count}.</source>
        <translation>{chapter} ({number} von {count}).</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>Ausgangsstellung.</translation>
    </message>
    <message>
        <source>Asking the coach counts as help.</source>
        <translation>Den Trainer zu fragen zählt als Hilfe.</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Zug spielen</translation>
    </message>
    <message>
        <source>Play step {number}</source>
        <translation>Schritt {number} spielen</translation>
    </message>
    <message>
        <source>No earlier point was found from which you can win.</source>
        <translation>Keine frühere Stellung gefunden, aus der du gewinnen kannst.</translation>
    </message>
    <message>
        <source>No need to go back: you can still win.</source>
        <translation>Du musst nicht zurück: Du kannst noch gewinnen.</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s). You can win from here.</source>
        <translation>
            <numerusform>%n Zug zurück. Von hier aus kannst du gewinnen.</numerusform>
            <numerusform>%n Züge zurück. Von hier aus kannst du gewinnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>Was ging schief?</translation>
    </message>
    <message>
        <source>Finish this game or today&apos;s deal first.</source>
        <translation>Beende zuerst diese Partie oder das Tagesspiel.</translation>
    </message>
    <message>
        <source>Won: {score}</source>
        <extracomment>{score} is such as &quot;3:07 · 71 moves&quot;. Keep a colon just before it: a friend&apos;s game finds the figures by that colon.</extracomment>
        <translation>Gewonnen: {score}</translation>
    </message>
    <message>
        <source>Not won</source>
        <translation>Nicht gewonnen</translation>
    </message>
    <message>
        <source>a repeat</source>
        <extracomment>Said of a game whose deal had been won or watched before.</extracomment>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Your result is copied. A friend can paste it to play this deal.</source>
        <translation>Ergebnis kopiert. Wer es einfügt, bekommt dasselbe Spiel.</translation>
    </message>
    <message>
        <source>The review shows which moves are safe, so it counts as help.</source>
        <translation>Die Analyse zeigt, welche Züge sicher sind, und zählt daher als Hilfe.</translation>
    </message>
    <message>
        <source>Review this game now?</source>
        <translation>Diese Partie jetzt analysieren?</translation>
    </message>
    <message>
        <source>Watch</source>
        <comment>a button: see the solution played</comment>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Watch the solution?</source>
        <translation>Lösung ansehen?</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a noun: the title above a game&apos;s review</comment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Über das Spiel</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {qt} and PySide6 under the GNU LGPL, version 3.</source>
        <translation>Freie Software unter der MIT-Lizenz. Sie verwendet Qt {qt} und PySide6 unter der GNU LGPL, Version 3.</translation>
    </message>
    <message>
        <source>An AI model made the translations. No native speaker has checked them.</source>
        <translation>Die Übersetzungen stammen von einer KI. Kein Muttersprachler hat sie geprüft.</translation>
    </message>
    <message>
        <source>Your games stay on this device. Nothing is ever sent.</source>
        <translation>Deine Partien bleiben auf diesem Gerät. Es wird nie etwas gesendet.</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Version {version}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Won on the day</source>
        <translation>Am selben Tag gewonnen</translation>
    </message>
    <message>
        <source>Won later</source>
        <translation>Später gewonnen</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a day&apos;s deal, played but not won</comment>
        <translation>Versucht</translation>
    </message>
    <message>
        <source>Not played</source>
        <comment>a day&apos;s deal</comment>
        <translation>Nicht gespielt</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Daily streak</source>
        <extracomment>Days in a row whose deal was won on the day.</extracomment>
        <translation>Tage in Folge</translation>
    </message>
    <message>
        <source>You won every day of this month!</source>
        <translation>Du hast jeden Tag dieses Monats gewonnen!</translation>
    </message>
    <message>
        <source>Won this month: {won} of {days}</source>
        <translation>Diesen Monat gewonnen: {won} von {days}</translation>
    </message>
    <message>
        <source>Daily calendar</source>
        <translation>Tagesspiel-Kalender</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Vorheriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Play today’s deal</source>
        <translation>Tagesspiel spielen</translation>
    </message>
    <message>
        <source>Play this deal</source>
        <translation>Diesen Tag spielen</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Moves over par</source>
        <translation>Züge über Par</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>difficulty</comment>
        <translation>Egal</translation>
    </message>
    <message>
        <source>Drag</source>
        <comment>a gesture</comment>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Undo and redo, as far as you like.</source>
        <translation>Züge zurücknehmen und wiederholen, so weit du willst.</translation>
    </message>
    <message>
        <source>Move a free card.</source>
        <translation>Eine freie Karte bewegen.</translation>
    </message>
    <message>
        <source>Click or tap</source>
        <translation>Klicken oder tippen</translation>
    </message>
    <message>
        <source>Double-click or double-tap</source>
        <translation>Doppelt klicken oder tippen</translation>
    </message>
    <message>
        <source>Hold the right button, or touch and hold</source>
        <translation>Rechte Maustaste halten oder lange berühren</translation>
    </message>
    <message>
        <source>To win, stack each suit from Ace to King.</source>
        <translation>Du gewinnst, wenn jede Farbe vom Ass bis zum König gestapelt ist.</translation>
    </message>
    <message>
        <source>Each suit has its own pile, its foundation. Drag the {card} there.</source>
        <translation>Jede Farbe hat ihren eigenen Stapel, die Ablage. Zieh {card} dorthin.</translation>
    </message>
    <message>
        <source>A card can go on any card that is one higher.</source>
        <translation>Eine Karte passt auf jede, die um eins höher ist.</translation>
    </message>
    <message>
        <source>Colour and suit don&apos;t matter. Drag the {card} onto the {target}.</source>
        <translation>Die Farbe ist egal. Zieh {card} auf {target}.</translation>
    </message>
    <message>
        <source>Now the {card} is free: nothing covers it.</source>
        <translation>Jetzt ist {card} frei: Nichts liegt mehr darauf.</translation>
    </message>
    <message>
        <source>Cards move one at a time, never as a run.</source>
        <translation>Karten ziehen immer einzeln, nie als Reihe.</translation>
    </message>
    <message>
        <source>To dig out the {ace}, first move the {card}.</source>
        <translation>Um {ace} freizuspielen, zieh zuerst {card} weg.</translation>
    </message>
    <message>
        <source>Good.</source>
        <translation>Gut.</translation>
    </message>
    <message>
        <source>You dug it out!</source>
        <translation>Freigespielt!</translation>
    </message>
    <message>
        <source>Send the {card} to its foundation.</source>
        <translation>Leg {card} auf die Ablage.</translation>
    </message>
    <message>
        <source>An empty column stays empty.</source>
        <translation>Eine leere Spalte bleibt leer.</translation>
    </message>
    <message>
        <source>Not even a King may move in.</source>
        <translation>Nicht einmal ein König darf hinein.</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>a button: leave the lesson</comment>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>That move is fine too, but follow the arrow for now.</source>
        <translation>Das geht auch, aber folge erst mal dem Pfeil.</translation>
    </message>
    <message>
        <source>Your turn: get the {card} to its foundation.</source>
        <translation>Du bist dran: Bring {card} auf die Ablage.</translation>
    </message>
    <message>
        <source>Not that one: find a place for the {card}.</source>
        <translation>Nicht diese: Such einen Platz für {card}.</translation>
    </message>
    <message>
        <source>The best habit: dig out low cards first.</source>
        <translation>Die beste Faustregel: Grab zuerst die Kleinen aus.</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>Mach du das</translation>
    </message>
    <message>
        <source>The {card} went to its foundation by itself, since no card needs it.</source>
        <translation>{card} ging von selbst auf die Ablage, da keine Karte den Platz braucht.</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>a button: go on</comment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Now move the {card}. A double-click does it too.</source>
        <translation>Zieh jetzt {card}. Das geht auch per Doppelklick.</translation>
    </message>
    <message>
        <source>“Hint” shows a good move.</source>
        <translation>„Tipp“ zeigt dir einen guten Zug.</translation>
    </message>
    <message>
        <source>“Can I win?” says if it&apos;s too late.</source>
        <translation>„Gewinnbar?“ verrät, ob es schon zu spät ist.</translation>
    </message>
    <message>
        <source>You&apos;re ready!</source>
        <translation>Los geht’s!</translation>
    </message>
    <message>
        <source>Send a card up, or else to a good column.</source>
        <translation>Eine Karte auf die Ablage legen, sonst in eine gute Spalte.</translation>
    </message>
    <message>
        <source>Pick up a free card, then choose where it goes.</source>
        <translation>Eine freie Karte aufnehmen, dann ihr Ziel wählen.</translation>
    </message>
    <message>
        <source>Double-click a foundation</source>
        <translation>Doppelklick auf eine Ablage</translation>
    </message>
    <message>
        <source>Send up that suit as far as it goes.</source>
        <translation>Diese Farbe so weit wie möglich ablegen.</translation>
    </message>
    <message>
        <source>Point at a card</source>
        <translation>Auf eine Karte zeigen</translation>
    </message>
    <message>
        <source>See the cards that it could move onto.</source>
        <translation>Sehen, auf welche Karten sie passt.</translation>
    </message>
    <message>
        <source>Point at a foundation</source>
        <translation>Auf eine Ablage zeigen</translation>
    </message>
    <message>
        <source>See the card that it waits for.</source>
        <translation>Sehen, auf welche Karte sie wartet.</translation>
    </message>
    <message>
        <source>Peek at a covered card.</source>
        <translation>Eine bedeckte Karte ansehen.</translation>
    </message>
    <message>
        <source>Pick up a card by its rank, from Ace to King. Press again for another.</source>
        <translation>Eine Karte nach Wert aufnehmen, von Ass bis König. Noch mal drücken wählt die nächste.</translation>
    </message>
    <message>
        <source>Choose a card.</source>
        <translation>Eine Karte wählen.</translation>
    </message>
    <message>
        <source>Jump to the next place that it can go.</source>
        <translation>Zum nächsten möglichen Platz springen.</translation>
    </message>
    <message>
        <source>Pick it up or put it down. On a foundation, send up that suit.</source>
        <translation>Aufnehmen oder hinlegen. Auf einer Ablage: diese Farbe ablegen.</translation>
    </message>
    <message>
        <source>Put the card back.</source>
        <translation>Die Karte zurücklegen.</translation>
    </message>
    <message>
        <source>Send up every card that no other can need.</source>
        <translation>Alle Karten ablegen, die keine andere mehr brauchen kann.</translation>
    </message>
    <message>
        <source>Get a hint. Press again to see the plan behind it.</source>
        <translation>Einen Tipp holen. Noch mal drücken zeigt den Plan dahinter.</translation>
    </message>
    <message>
        <source>Open the menu. Keyboard shortcuts lists every key.</source>
        <translation>Das Menü öffnen. Unter „Tastenkürzel“ stehen alle Tasten.</translation>
    </message>
    <message>
        <source>A computer player wins {habits} of Baker&apos;s Dozen deals with these habits, and no undo. With only the four tips, it wins {tips}.</source>
        <extracomment>{habits} and {tips} are percentages.</extracomment>
        <translation>Mit diesen Faustregeln gewinnt ein Computer {habits} der Spiele von Baker&apos;s Dozen, ohne einen Zug zurückzunehmen. Nur mit den vier Ratschlägen sind es {tips}.</translation>
    </message>
    <message>
        <source>Most games are lost in one of these ways.</source>
        <translation>Die meisten Partien scheitern an einer dieser Fallen.</translation>
    </message>
    <message>
        <source>Rules</source>
        <comment>a tab</comment>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Habits</source>
        <comment>a tab: what to do</comment>
        <translation>Faustregeln</translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>a tab: advice on how to win</comment>
        <translation>Ratschläge</translation>
    </message>
    <message>
        <source>Traps</source>
        <comment>a tab: ways to lose</comment>
        <translation>Fallen</translation>
    </message>
    <message>
        <source>Controls</source>
        <comment>a tab: the mouse and the keys</comment>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Learn in a minute</source>
        <translation>Kurz erklärt</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Maus oder Touchscreen</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>Restart now</source>
        <extracomment>A button that closes the program and opens it again, in the language just chosen.</extracomment>
        <translation>Jetzt neu starten</translation>
    </message>
    <message>
        <source>The language changes at the next start. Your game is kept.</source>
        <translation>Die Sprache wechselt beim nächsten Start. Deine Partie bleibt erhalten.</translation>
    </message>
    <message>
        <source>How it differs from Baker&apos;s Dozen</source>
        <translation>Anders als bei Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>The same as in Baker&apos;s Dozen</source>
        <translation>Genau wie bei Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>as in golf: the moves in a short win</comment>
        <translation>Par</translation>
    </message>
    <message>
        <source>The Kings</source>
        <translation>Die Könige</translation>
    </message>
    <message>
        <source>Empty columns</source>
        <translation>Leere Spalten</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>Die Auslage</translation>
    </message>
    <message>
        <source>Send every card up to the foundations: four piles, one for each suit. Each starts with its Ace and ends with its King.</source>
        <translation>Bring alle Karten auf die Ablagen: vier Stapel, einer für jede Farbe. Jeder beginnt mit dem Ass und endet mit dem König.</translation>
    </message>
    <message>
        <source>A card is free when nothing covers it. Move one free card at a time, onto a card that is one higher. Any suit will do.</source>
        <translation>Eine Karte ist frei, wenn nichts auf ihr liegt. Freie Karten ziehst du einzeln auf eine Karte, die um eins höher ist. Die Farbe ist egal.</translation>
    </message>
    <message>
        <source>What moves where</source>
        <translation>Erlaubte Züge</translation>
    </message>
    <message numerus="yes">
        <source>You start with %n Ace(s) already up.</source>
        <translation>
            <numerusform>%n Ass liegt schon zu Beginn auf der Ablage.</numerusform>
            <numerusform>%n Asse liegen schon zu Beginn auf den Ablagen.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are {columns} columns of {cards} cards, all face up. Nothing is hidden.</source>
        <translation>Es gibt {columns} Spalten mit je {cards} Karten, alle offen. Nichts ist versteckt.</translation>
    </message>
    <message>
        <source>A King cannot move onto any card.</source>
        <translation>Ein König passt auf keine Karte.</translation>
    </message>
    <message>
        <source>So Kings start at the back, out of your way.</source>
        <translation>Darum liegen Könige anfangs ganz hinten, wo sie nicht stören.</translation>
    </message>
    <message>
        <source>Kings stay where they are dealt, even in your way.</source>
        <translation>Könige bleiben liegen, wie sie gegeben wurden, auch wenn sie stören.</translation>
    </message>
    <message>
        <source>Only a King can move into an empty column.</source>
        <translation>In eine leere Spalte darf nur ein König.</translation>
    </message>
    <message>
        <source>Any free card can move into an empty column.</source>
        <translation>In eine leere Spalte darf jede freie Karte.</translation>
    </message>
    <message>
        <source>An empty column stays empty. No card can move into it.</source>
        <translation>Eine leere Spalte bleibt leer. Keine Karte darf hinein.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Ziel des Spiels</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>a noun: a column&apos;s heading</comment>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>how long a game took</comment>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>how many a game took</comment>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Sorted by {column}, lowest first</source>
        <extracomment>{column} is a heading, such as &quot;Date&quot;.</extracomment>
        <translation>Sortiert nach {column}, aufsteigend</translation>
    </message>
    <message>
        <source>Sorted by {column}, highest first</source>
        <translation>Sortiert nach {column}, absteigend</translation>
    </message>
    <message>
        <source>Sort by</source>
        <extracomment>A button that opens a list of columns.</extracomment>
        <translation>Sortieren</translation>
    </message>
    <message>
        <source>Reverse the order</source>
        <translation>Reihenfolge umkehren</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Each game you finish will be here, to review or play again.</source>
        <translation>Hier landet jede beendete Partie, zum Analysieren oder Wiederholen.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal spielen</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a button or menu item: go through a game&apos;s moves</comment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>The moves of that game are damaged.</source>
        <translation>Die Züge dieser Partie sind beschädigt.</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Sieg mit Hilfe</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>Follows the number of a day&apos;s deal, in a narrow column.</extracomment>
        <translation>Tagesspiel</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>a game&apos;s result</comment>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>a game&apos;s result</comment>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>Deal only games that can be won</source>
        <translation>Nur Spiele geben, die aufgehen</translation>
    </message>
    <message>
        <source>One click or tap moves a card</source>
        <translation>Ein Klick oder Antippen zieht die Karte</translation>
    </message>
    <message>
        <source>Play quiet sounds</source>
        <translation>Leise Töne abspielen</translation>
    </message>
    <message>
        <source>Cards</source>
        <comment>a setting: the design of the cards</comment>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>a tab of Preferences: how the game plays</comment>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Appearance</source>
        <comment>a tab of Preferences: how the game looks</comment>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>a design of cards</comment>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Four colours</source>
        <translation>Vierfarbig</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Kontrastreich</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Wine</source>
        <comment>a colour</comment>
        <translation>Weinrot</translation>
    </message>
    <message>
        <source>Slate</source>
        <comment>a colour</comment>
        <translation>Schiefer</translation>
    </message>
    <message>
        <source>Walnut</source>
        <comment>a colour</comment>
        <translation>Nussbaum</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>the layout that gives the largest cards</comment>
        <extracomment>This and the next two are captions of small pictures: about 11 letters fit.</extracomment>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>Eine Reihe</translation>
    </message>
    <message>
        <source>Two rows</source>
        <translation>Zwei Reihen</translation>
    </message>
    <message>
        <source>On the left</source>
        <extracomment>The side of the table on which the foundations lie.</extracomment>
        <translation>Links</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>light or dark, as the system is</comment>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Ablagen</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>a setting: the colour of the felt</comment>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Layout</source>
        <comment>a setting: where the piles of cards lie</comment>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a setting: light or dark colours</comment>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Cards go up by themselves when it is safe</source>
        <translation>Karten automatisch ablegen, wenn es sicher ist</translation>
    </message>
    <message>
        <source>Warn me of</source>
        <comment>a setting, followed by an option such as “Risky moves”</comment>
        <translation>Warnen bei</translation>
    </message>
    <message>
        <source>Nothing</source>
        <comment>an option of “Warn me of”</comment>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Risky moves, in my first games</source>
        <extracomment>This and the next three are options of &quot;Warn me of&quot;.</extracomment>
        <translation>Riskanten Zügen, in den ersten Partien</translation>
    </message>
    <message>
        <source>Risky moves</source>
        <translation>Riskanten Zügen</translation>
    </message>
    <message>
        <source>A lost game (counts as help)</source>
        <translation>Verlorener Partie (zählt als Hilfe)</translation>
    </message>
    <message>
        <source>Risky moves and a lost game (counts as help)</source>
        <translation>Risiko und verlorener Partie (zählt als Hilfe)</translation>
    </message>
    <message>
        <source>Light up</source>
        <comment>a setting: which cards are highlighted</comment>
        <translation>Hervorheben</translation>
    </message>
    <message>
        <source>Where a card can go, after a moment</source>
        <extracomment>This and the next three are options of &quot;Light up&quot;.</extracomment>
        <translation>Wohin eine Karte passt, nach kurzer Zeit</translation>
    </message>
    <message>
        <source>Where a card can go, at once</source>
        <translation>Wohin eine Karte passt, sofort</translation>
    </message>
    <message>
        <source>The next cards to go up</source>
        <translation>Die nächsten Karten für die Ablage</translation>
    </message>
    <message>
        <source>The next cards, and where a card can go</source>
        <translation>Die nächsten Karten und wohin eine passt</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>a setting: which figures the bar shows</comment>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>The clock and my moves</source>
        <translation>Uhr und Züge</translation>
    </message>
    <message>
        <source>Only the clock</source>
        <translation>Nur die Uhr</translation>
    </message>
    <message>
        <source>Only my moves</source>
        <translation>Nur die Züge</translation>
    </message>
    <message>
        <source>No clock or moves</source>
        <translation>Weder Uhr noch Züge</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no animation</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>speed of animation</comment>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed of animation</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>speed of animation</comment>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a window&apos;s colours</comment>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <comment>a window&apos;s colours</comment>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>Deal number or date</source>
        <translation>Spielnummer oder Datum</translation>
    </message>
    <message>
        <source>Type a deal&apos;s number, or a date such as {day}.</source>
        <translation>Gib eine Spielnummer ein oder ein Datum wie {day}.</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>You are playing {rules}.</source>
        <translation>Du spielst gerade „{rules}“.</translation>
    </message>
    <message>
        <source>Each rule set has its own statistics.</source>
        <translation>Jede Variante hat ihre eigene Statistik.</translation>
    </message>
    <message>
        <source>New game of {rules}</source>
        <translation>Neues Spiel: {rules}</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Double-click an action to give it another key.</source>
        <translation>Doppelklicke auf eine Aktion, um ihre Taste zu ändern.</translation>
    </message>
    <message>
        <source>Actions and their keys</source>
        <translation>Aktionen und ihre Tasten</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>of the keyboard</comment>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Pick up a card by its rank</source>
        <extracomment>A row that opens to show the keys of the thirteen ranks.</extracomment>
        <translation>Karte nach Wert aufnehmen</translation>
    </message>
    <message>
        <source>Change key</source>
        <translation>Taste ändern</translation>
    </message>
    <message>
        <source>More</source>
        <comment>a button that opens a menu</comment>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>Taste hinzufügen</translation>
    </message>
    <message>
        <source>Remove keys</source>
        <translation>Tasten entfernen</translation>
    </message>
    <message>
        <source>Usual keys</source>
        <translation>Standardtasten</translation>
    </message>
    <message>
        <source>Reset all</source>
        <comment>a button: give every action its usual keys</comment>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>{key} is already a key for “{action}”.</source>
        <translation>{key} ist schon mit „{action}“ belegt.</translation>
    </message>
    <message>
        <source>Use it for “{action}” instead?</source>
        <translation>Stattdessen für „{action}“ verwenden?</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>keine Taste</translation>
    </message>
    <message>
        <source>The keys that you chose will be forgotten.</source>
        <translation>Deine eigene Tastenbelegung geht dabei verloren.</translation>
    </message>
    <message>
        <source>Go back to the usual keys?</source>
        <translation>Zurück zu den Standardtasten?</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Taste drücken</translation>
    </message>
    <message>
        <source>Press the key for “{action}”, or Esc to cancel.</source>
        <translation>Drücke die Taste für „{action}“ oder Esc zum Abbrechen.</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>how many games</comment>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>how many games</comment>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>wins in a row</comment>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Längste Serie</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Time played: {hours} h {minutes} min</source>
        <translation>Spielzeit: {hours} Std. {minutes} Min.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Finish a game, and your progress will appear here.</source>
        <translation>Beende eine Partie, dann erscheinen hier deine Fortschritte.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>a button: set the statistics to zero</comment>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Won without help: {count}</source>
        <translation>Ohne Hilfe gewonnen: {count}</translation>
    </message>
    <message>
        <source>The statistics could not be reset.</source>
        <translation>Die Statistik ließ sich nicht zurücksetzen.</translation>
    </message>
    <message>
        <source>My data</source>
        <translation>Meine Daten</translation>
    </message>
    <message numerus="yes">
        <source>It’s too soon to tell. Finish %n more game(s) to find out.</source>
        <translation>
            <numerusform>Dafür ist es noch zu früh. Beende noch %n Partie, dann weißt du mehr.</numerusform>
            <numerusform>Dafür ist es noch zu früh. Beende noch %n Partien, dann weißt du mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>Am I getting better?</source>
        <translation>Werde ich besser?</translation>
    </message>
    <message>
        <source>Your last {count} games, and the {count} before</source>
        <extracomment>Follows &quot;Am I getting better?&quot;. The count is from 5 to 20.</extracomment>
        <translation>Deine letzten {count} Partien und die {count} davor</translation>
    </message>
    <message>
        <source>Won at the first try</source>
        <translation>Auf Anhieb gewonnen</translation>
    </message>
    <message>
        <source>With no undo, restart or help</source>
        <translation>Ohne Rückgängig, Neubeginn oder Hilfe</translation>
    </message>
    <message>
        <source>Losing moves per game</source>
        <translation>Verlustzüge pro Partie</translation>
    </message>
    <message>
        <source>What catches you most: {pattern}</source>
        <extracomment>{pattern} is the name of a kind of mistake, such as &quot;Buried key&quot;.</extracomment>
        <translation>Deine häufigste Falle: {pattern}</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>Gezielt üben</translation>
    </message>
    <message>
        <source>Five quick positions from real games will sharpen your eye.</source>
        <translation>Fünf kurze Aufgaben aus echten Partien schärfen deinen Blick.</translation>
    </message>
    <message>
        <source>Start practising</source>
        <translation>Training starten</translation>
    </message>
    <message>
        <source>Resetting…</source>
        <translation>Wird zurückgesetzt&#xa0;…</translation>
    </message>
    <message>
        <source>Reset the statistics of {rules}?</source>
        <translation>Statistik für „{rules}“ zurücksetzen?</translation>
    </message>
    <message>
        <source>This cannot be undone. Your past games and the daily calendar are kept.</source>
        <translation>Das lässt sich nicht rückgängig machen. Dein Verlauf und der Tagesspiel-Kalender bleiben erhalten.</translation>
    </message>
    <message>
        <source>Marked: {move}, {pile}.</source>
        <extracomment>A screen reader says which move Enter would play: &quot;Marked: 7 of Hearts onto 8 of Clubs, Column 3.&quot;</extracomment>
        <translation>Markiert: {move}, {pile}.</translation>
    </message>
    <message>
        <source>{name}, highlighted</source>
        <extracomment>A card or an empty column that the coach has outlined.</extracomment>
        <translation>{name}, hervorgehoben</translation>
    </message>
    <message numerus="yes">
        <source>{pile}, under %n card(s)</source>
        <translation>
            <numerusform>{pile}, unter %n Karte</numerusform>
            <numerusform>{pile}, unter %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>{pile}, free</source>
        <extracomment>Where a card lies: &quot;Column 3, free&quot;. Nothing covers it.</extracomment>
        <translation>{pile}, frei</translation>
    </message>
    <message>
        <source>It moves onto one of these cards.</source>
        <extracomment>A screen reader then hears the four cards that are one rank higher, and where each lies.</extracomment>
        <translation>Die Karte passt auf eine von diesen.</translation>
    </message>
    <message>
        <source>{pile}. Highlighted: {cards}</source>
        <extracomment>{pile} names a column and its cards; {cards} lists those that the coach has outlined.</extracomment>
        <translation>{pile}. Hervorgehoben: {cards}</translation>
    </message>
    <message>
        <source>{pile}. Stuck: {cards}</source>
        <extracomment>{cards} lists the cards of that column that can never move again.</extracomment>
        <translation>{pile}. Blockiert: {cards}</translation>
    </message>
    <message>
        <source>{pile}. Moved last: {card}</source>
        <extracomment>{card} is the card that the latest move put on that pile.</extracomment>
        <translation>{pile}. Zuletzt gezogen: {card}</translation>
    </message>
    <message>
        <source>The picture {file} is not a deck of cards.</source>
        <translation>Das Bild {file} ist kein Kartenblatt.</translation>
    </message>
    <message>
        <source>The deck {file} has no {card}.</source>
        <translation>Im Blatt {file} fehlt {card}.</translation>
    </message>
    <message>
        <source>The deck {file} uses effects that cannot be drawn here.</source>
        <translation>Das Blatt {file} verwendet Effekte, die sich hier nicht darstellen lassen.</translation>
    </message>
    <message>
        <source>The deck {file} cannot be read: it is not an ordinary file.</source>
        <translation>Das Blatt {file} lässt sich nicht lesen: Es ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>The deck {file} is no longer there.</source>
        <translation>Das Blatt {file} ist nicht mehr vorhanden.</translation>
    </message>
    <message>
        <source>The deck {file} cannot be read: {cause}.</source>
        <translation>Das Blatt {file} lässt sich nicht lesen: {cause}.</translation>
    </message>
    <message>
        <source>The deck {file} is damaged, or is not an SVG picture.</source>
        <translation>Das Blatt {file} ist beschädigt oder kein SVG-Bild.</translation>
    </message>
    <message>
        <source>The {card} has nowhere to go.</source>
        <translation>Für {card} gibt es keinen Platz.</translation>
    </message>
    <message>
        <source>No card of that rank can move.</source>
        <translation>Keine Karte dieses Werts kann ziehen.</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Spieltisch</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>a button: take back a move</comment>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>a button: make an undone move again</comment>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>a button: show a good move</comment>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <translation>Auto-Ablage</translation>
    </message>
    <message>
        <source>Restart</source>
        <comment>a button: go back to this deal&apos;s first move</comment>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>a menu item: stop the clock</comment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Zu meiner Partie</translation>
    </message>
    <message>
        <source>Try for par</source>
        <translation>Par versuchen</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Why is it lost?</source>
        <translation>Warum verloren?</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>Lösung ansehen</translation>
    </message>
    <message>
        <source>Aces</source>
        <extracomment>This and the next twelve name the keys that pick up a card of one rank.</extracomment>
        <translation>Asse</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Zweien</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Dreien</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Vieren</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Fünfen</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Sechsen</translation>
    </message>
    <message>
        <source>Sevens</source>
        <translation>Siebenen</translation>
    </message>
    <message>
        <source>Eights</source>
        <translation>Achten</translation>
    </message>
    <message>
        <source>Nines</source>
        <translation>Neunen</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>Zehnen</translation>
    </message>
    <message>
        <source>Jacks</source>
        <translation>Buben</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Damen</translation>
    </message>
    <message>
        <source>Kings</source>
        <translation>Könige</translation>
    </message>
    <message>
        <source>Go to the first move</source>
        <translation>Zum ersten Zug</translation>
    </message>
    <message>
        <source>Go to the last move</source>
        <translation>Zum letzten Zug</translation>
    </message>
    <message>
        <source>Mark this position</source>
        <translation>Stellung markieren</translation>
    </message>
    <message>
        <source>Return to the marked position</source>
        <translation>Zur markierten Stellung</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Practice</source>
        <comment>a button: start a round of drills</comment>
        <translation>Training</translation>
    </message>
    <message>
        <source>Undo the mistake</source>
        <extracomment>A button: undo to the last position from which the game can be won.</extracomment>
        <translation>Fehler zurücknehmen</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <translation>Aufnehmen oder hinlegen</translation>
    </message>
    <message>
        <source>Move the card to its best place</source>
        <translation>Karte an den besten Platz legen</translation>
    </message>
    <message>
        <source>Next place for the held card</source>
        <translation>Nächster Platz für aufgenommene Karte</translation>
    </message>
    <message>
        <source>Cursor left</source>
        <translation>Cursor nach links</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>Cursor nach rechts</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>Cursor nach oben</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>Cursor nach unten</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Stellung kopieren</translation>
    </message>
    <message>
        <source>Paste a position or result</source>
        <translation>Stellung oder Ergebnis einfügen</translation>
    </message>
    <message>
        <source>Copy my result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a menu</comment>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>View</source>
        <comment>a menu</comment>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a menu</comment>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>a menu</comment>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Im Dock ablegen</translation>
    </message>
    <message>
        <source>Zoom</source>
        <comment>a menu item on macOS: enlarge the window</comment>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Step back</source>
        <extracomment>Go back by one move.</extracomment>
        <translation>Einen Zug zurück</translation>
    </message>
    <message>
        <source>Step on</source>
        <extracomment>Go forward by one move.</extracomment>
        <translation>Einen Zug vor</translation>
    </message>
    <message>
        <source>Watch par</source>
        <translation>Par ansehen</translation>
    </message>
    <message>
        <source>You can still win from here.</source>
        <translation>Von hier aus kannst du noch gewinnen.</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>Move {number}: {move}.</source>
        <extracomment>{move} is such as &quot;8♥ onto 9♣&quot;.</extracomment>
        <translation>Zug {number}: {move}.</translation>
    </message>
    <message>
        <source>Move any card to see what would have happened.</source>
        <translation>Zieh eine Karte und sieh, was passiert wäre.</translation>
    </message>
    <message>
        <source>This game could not be won from the start.</source>
        <translation>Diese Partie war von Anfang an nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>This move loses, but you took it back.</source>
        <translation>Dieser Zug verliert, aber du hast ihn zurückgenommen.</translation>
    </message>
    <message>
        <source>Your last move lost the game.</source>
        <translation>Dein letzter Zug hat die Partie verloren.</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s): this one lost the game.</source>
        <extracomment>The cards have just been wound back. &quot;This one&quot; is a move, shown by a red arrow.</extracomment>
        <translation>
            <numerusform>%n Zug zurück: Dieser hat die Partie verloren.</numerusform>
            <numerusform>%n Züge zurück: Dieser hat die Partie verloren.</numerusform>
        </translation>
    </message>
    <message>
        <source>No wasted move found</source>
        <translation>Kein unnötiger Zug gefunden</translation>
    </message>
    <message numerus="yes">
        <source>%n extra move(s) in all</source>
        <translation>
            <numerusform>Insgesamt %n Zug zu viel</numerusform>
            <numerusform>Insgesamt %n Züge zu viel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n move(s).</source>
        <translation>
            <numerusform>Du hast %n Zug gebraucht.</numerusform>
            <numerusform>Du hast %n Züge gebraucht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We found a win in %n move(s).</source>
        <translation>
            <numerusform>Wir haben einen Sieg in %n Zug gefunden.</numerusform>
            <numerusform>Wir haben einen Sieg in %n Zügen gefunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We found a win in %n move(s): that beats par!</source>
        <translation>
            <numerusform>Wir haben einen Sieg in %n Zug gefunden: besser als Par!</numerusform>
            <numerusform>Wir haben einen Sieg in %n Zügen gefunden: besser als Par!</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a button: leave the review</comment>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Speed: slow</source>
        <translation>Tempo: langsam</translation>
    </message>
    <message>
        <source>Speed: normal</source>
        <translation>Tempo: normal</translation>
    </message>
    <message>
        <source>Speed: fast</source>
        <translation>Tempo: schnell</translation>
    </message>
    <message>
        <source>And that is a win.</source>
        <translation>Und damit ist es gewonnen.</translation>
    </message>
    <message>
        <source>You played this move.</source>
        <translation>Diesen Zug hast du gespielt.</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>a button: stop a recording</comment>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>to run a recording</comment>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Can I win?</source>
        <extracomment>Also a button of the bar, so keep it short.</extracomment>
        <translation>Gewinnbar?</translation>
    </message>
    <message>
        <source>Par is the number of moves in a very good win. It can be beaten.</source>
        <translation>Par ist die Zahl der Züge in einem sehr guten Sieg. Es lässt sich unterbieten.</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>the number of a move in a game</comment>
        <translation>Zug</translation>
    </message>
    <message numerus="yes">
        <source>It cost %n extra move(s).</source>
        <translation>
            <numerusform>Das hat %n Zug mehr gekostet.</numerusform>
            <numerusform>Das hat %n Züge mehr gekostet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some of the data cannot be read</source>
        <translation>Ein Teil der Daten lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>Start this puzzle?</source>
        <translation>Dieses Rätsel beginnen?</translation>
    </message>
    <message>
        <source>Solved at the first try</source>
        <translation>Auf Anhieb gelöst</translation>
    </message>
    <message>
        <source>Solved later</source>
        <translation>Später gelöst</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>Mit Hilfe gelöst</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Small endgames. In each, a tempting move loses.</source>
        <translation>Kleine Endspiele. In jedem verliert ein verlockender Zug.</translation>
    </message>
    <message>
        <source>Solved</source>
        <comment>of puzzles</comment>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Kapitel</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>Gelöst: {solved} von {count}</translation>
    </message>
    <message>
        <source>Play puzzle {number}</source>
        <translation>Rätsel {number} spielen</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Rätsel {number}</translation>
    </message>
    <message>
        <source>That frees the {card}.</source>
        <translation>So wird {card} frei.</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low} under it.</source>
        <translation>{card} kann erst nach {low} auf die Ablage, doch {low} liegt darunter.</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low}, which lies under the {cover}.</source>
        <translation>{card} kann erst nach {low} auf die Ablage, doch {low} liegt unter {cover}.</translation>
    </message>
    <message>
        <source>The {card} lies under the {cover}.</source>
        <translation>{card} liegt unter {cover}.</translation>
    </message>
    <message>
        <source>If the {card} goes up, the {other} cannot move onto it.</source>
        <translation>Geht {card} auf die Ablage, kann {other} nicht mehr darauf.</translation>
    </message>
    <message>
        <source>The {card} could use an empty column, but each holds a stuck card.</source>
        <translation>{card} könnte in eine leere Spalte, doch in jeder Spalte sitzt eine Karte fest.</translation>
    </message>
    <message>
        <source>The {card} is a King, so it cannot move onto a card.</source>
        <translation>{card} ist ein König und passt deshalb auf keine Karte.</translation>
    </message>
    <message>
        <source>The {card} needs a free {rank}. All that are left lie under {covers}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King. {covers} lists 1 to 4 cards.</extracomment>
        <translation>{card} braucht eine freie {rank}. Alle, die es noch gibt, liegen unter {covers}.</translation>
    </message>
    <message>
        <source>The {card} needs a free {rank}, but it covers every one that is left.</source>
        <translation>{card} braucht eine freie {rank}, liegt aber selbst über allen, die es noch gibt.</translation>
    </message>
    <message>
        <source>The {card} needs a free {rank}. All that it could reach lie under {covers}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King. {covers} lists 1 to 3 cards.</extracomment>
        <translation>{card} braucht eine freie {rank}. Alle, die diese Karte nicht selbst bedeckt, liegen unter {covers}.</translation>
    </message>
    <message>
        <source>Any other {rank} lies under {covers}.</source>
        <translation>Jede andere {rank} liegt unter {covers}.</translation>
    </message>
    <message>
        <source>The {card} could move onto the {parent}, but would then block it.</source>
        <translation>{card} könnte auf {parent}, würde diese Karte dann aber blockieren.</translation>
    </message>
    <message>
        <source>{cards} each need a free {rank}. Until a stuck card moves, only {parents} can be reached.</source>
        <extracomment>{cards} lists 2 to 4 cards, and {parents} fewer than that.</extracomment>
        <translation>{cards} brauchen je eine freie {rank}. Solange keine blockierte Karte zieht, kommst du nur an {parents} heran.</translation>
    </message>
    <message>
        <source>Dig out low cards</source>
        <translation>Grab die Kleinen aus</translation>
    </message>
    <message>
        <source>Move cards off lower cards, not over them: the lower those are, the more it matters.</source>
        <translation>Zieh Karten von niedrigeren weg, nicht darüber: Je niedriger die sind, desto wichtiger ist das.</translation>
    </message>
    <message>
        <source>Keep a way out</source>
        <translation>Halte einen Ausweg offen</translation>
    </message>
    <message>
        <source>Every card that lies over a lower one needs a place to go: keep one free, or just one move from free.</source>
        <translation>Jede Karte über einer niedrigeren braucht einen Platz. Sorg dafür, dass einer frei ist oder mit einem Zug frei wird.</translation>
    </message>
    <message>
        <source>Leave the last card</source>
        <translation>Lass die Letzte liegen</translation>
    </message>
    <message>
        <source>Leave a column&apos;s last card where it is until it goes up.</source>
        <translation>Lass die letzte Karte einer Spalte liegen, bis sie auf die Ablage kann.</translation>
    </message>
    <message>
        <source>Mind your own suit</source>
        <translation>Achte auf die eigene Farbe</translation>
    </message>
    <message>
        <source>Keep a card off any column that holds a lower card of its own suit.</source>
        <translation>Leg keine Karte in eine Spalte, in der eine niedrigere derselben Farbe liegt.</translation>
    </message>
    <message>
        <source>Free the next card</source>
        <translation>Spiel die Nächste frei</translation>
    </message>
    <message>
        <source>Look for a move that frees a card that can go up.</source>
        <translation>Such einen Zug, der eine Karte für die Ablage frei macht.</translation>
    </message>
    <message>
        <source>The {card} took an empty column.</source>
        <translation>{card} hat eine leere Spalte belegt.</translation>
    </message>
    <message>
        <source>The {card} went up, so no card can move onto it.</source>
        <translation>{card} ging auf die Ablage, also kann keine Karte mehr darauf.</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}.</source>
        <translation>{card} hat {parent} bedeckt.</translation>
    </message>
    <message>
        <source>The {card} went up, and it was the last free {rank}.</source>
        <translation>{card} ging auf die Ablage und war die letzte freie {rank}.</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}, the last free {rank}.</source>
        <translation>{card} hat {parent} bedeckt, die letzte freie {rank}.</translation>
    </message>
    <message>
        <source>Some of these cards can move, but they can never all get clear. We tried every order.</source>
        <translation>Einige dieser Karten können ziehen, aber nie kommen alle frei. Wir haben jede Reihenfolge probiert.</translation>
    </message>
    <message>
        <source>Some cards can still move, so let&apos;s try: {moves}.</source>
        <extracomment>{moves} lists one to seven moves, each such as &quot;8♥ onto 9♣&quot;.</extracomment>
        <translation>Einige Karten können noch ziehen. Probieren wir es: {moves}.</translation>
    </message>
    <message>
        <source>We tried every other way too, and each gets stuck.</source>
        <translation>Wir haben auch alle anderen Wege probiert: Jeder fährt sich fest.</translation>
    </message>
    <message>
        <source>You need the {low}, but the {card} is in the way.</source>
        <translation>Du brauchst {low}, aber {card} liegt im Weg.</translation>
    </message>
    <message>
        <source>So the {card} traps the {low} for good.</source>
        <translation>Also bleibt {low} für immer unter {card} gefangen.</translation>
    </message>
    <message>
        <source>These cards all wait for one another. So the {card} traps the {low} for good.</source>
        <translation>Diese Karten warten alle aufeinander. Also bleibt {low} für immer unter {card} gefangen.</translation>
    </message>
    <message>
        <source>Up too soon</source>
        <translation>Zu früh abgelegt</translation>
    </message>
    <message>
        <source>A card goes up while another still needs to move onto it.</source>
        <translation>Eine Karte geht auf die Ablage, obwohl eine andere sie noch als Platz braucht.</translation>
    </message>
    <message>
        <source>Before the last free card of a rank goes up, check that no card still needs it.</source>
        <translation>Bevor du die letzte freie Karte eines Werts ablegst, prüfe, ob keine andere sie noch braucht.</translation>
    </message>
    <message>
        <source>Own-suit trap</source>
        <translation>Farbfalle</translation>
    </message>
    <message>
        <source>A card lies over a lower card of its own suit, with nowhere left to move.</source>
        <translation>Eine Karte liegt über einer niedrigeren derselben Farbe und kann nirgends mehr hin.</translation>
    </message>
    <message>
        <source>Keep a way out for any card that lies over a lower card of its own suit.</source>
        <translation>Halte jeder Karte einen Ausweg offen, die über einer niedrigeren derselben Farbe liegt.</translation>
    </message>
    <message>
        <source>Musical chairs</source>
        <extracomment>The party game in which there is one seat too few.</extracomment>
        <translation>Reise nach Jerusalem</translation>
    </message>
    <message>
        <source>Two cards need the last free place, and only one can have it.</source>
        <translation>Zwei Karten brauchen den letzten freien Platz, aber nur eine bekommt ihn.</translation>
    </message>
    <message>
        <source>When places run out, give the last one to the card that needs it most.</source>
        <translation>Werden die Plätze knapp, gib den letzten der Karte, die ihn am nötigsten hat.</translation>
    </message>
    <message>
        <source>Crossed columns</source>
        <translation>Doppelblockade</translation>
    </message>
    <message>
        <source>Two cards each cover a card that the other needs.</source>
        <translation>Zwei Karten bedecken je eine Karte, die die andere braucht.</translation>
    </message>
    <message>
        <source>When free places run short, first move the card that covers what others need.</source>
        <translation>Werden freie Plätze knapp, zieh zuerst die Karte, die bedeckt, was andere brauchen.</translation>
    </message>
    <message>
        <source>Buried key</source>
        <extracomment>The key is a card that is needed to get any further.</extracomment>
        <translation>Vergrabener Schlüssel</translation>
    </message>
    <message>
        <source>A card lands above one that you still need, and cannot move off again.</source>
        <translation>Eine Karte landet über einer, die du noch brauchst, und kommt nicht mehr weg.</translation>
    </message>
    <message>
        <source>Before you cover the last free card of a rank, look at what lies under it.</source>
        <translation>Bevor du die letzte freie Karte eines Werts bedeckst, schau, was darunter liegt.</translation>
    </message>
    <message>
        <source>No deal of {rules} leads to this board. It fits {others}.</source>
        <extracomment>{others} lists one or more rule sets.</extracomment>
        <translation>Bei „{rules}“ führt kein Spiel zu dieser Auslage. Sie passt zu: {others}.</translation>
    </message>
    <message>
        <source>No deal of {rules} leads to this board. It looks like FreeCell.</source>
        <translation>Bei „{rules}“ führt kein Spiel zu dieser Auslage. Sie sieht nach FreeCell aus.</translation>
    </message>
    <message>
        <source>No deal of {rules} leads to this board.</source>
        <translation>Bei „{rules}“ führt kein Spiel zu dieser Auslage.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig’s mir</translation>
    </message>
    <message>
        <source>No way to win this deal is known.</source>
        <translation>Für dieses Spiel ist kein Gewinnweg bekannt.</translation>
    </message>
    <message>
        <source>This is the last point at which you could win.</source>
        <translation>Hier konntest du zum letzten Mal gewinnen.</translation>
    </message>
    <message>
        <source>Endgames with one suit behind</source>
        <translation>Endspiele: Eine Farbe hinkt nach</translation>
    </message>
    <message>
        <source>Endgames: what to cover</source>
        <translation>Endspiele: was man bedeckt</translation>
    </message>
    <message>
        <source>Endgames: what to keep free</source>
        <translation>Endspiele: was frei bleibt</translation>
    </message>
    <message>
        <source>Endgames: where to dig</source>
        <translation>Endspiele: wo man gräbt</translation>
    </message>
    <message>
        <source>Send the {card} up.</source>
        <translation>Leg {card} auf die Ablage.</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>Bubenkarte</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>King</source>
        <translation>Königskarte</translation>
    </message>
    <message>
        <source>Just play</source>
        <translation>Einfach spielen</translation>
    </message>
    <message>
        <source>Your last game could no longer be won.</source>
        <translation>Deine letzte Partie war nicht mehr zu gewinnen.</translation>
    </message>
    <message>
        <source>Your last game was as good as won, so it counts as a win.</source>
        <translation>Deine letzte Partie war so gut wie gewonnen und zählt als Sieg.</translation>
    </message>
    <message>
        <source>Another program is using the file</source>
        <translation>Ein anderes Programm verwendet die Datei</translation>
    </message>
    <message>
        <source>Careful: that uses up the last free {rank}. The {card} may still need one.</source>
        <extracomment>{rank} is such as &quot;8&quot; or &quot;Queen&quot;.</extracomment>
        <translation>Vorsicht: Damit ist die letzte freie {rank} weg. {card} braucht vielleicht noch eine.</translation>
    </message>
    <message>
        <source>Replace {file}?</source>
        <translation>{file} ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <comment>a button: write over a file</comment>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>There is already a file with that name.</source>
        <translation>Es gibt schon eine Datei mit diesem Namen.</translation>
    </message>
    <message>
        <source>Getting better</source>
        <extracomment>This and the next two say how the player&apos;s latest games compare with earlier ones.</extracomment>
        <translation>Es geht aufwärts</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Kein klarer Trend</translation>
    </message>
    <message>
        <source>Slipping</source>
        <translation>Es geht abwärts</translation>
    </message>
    <message>
        <source>Too few games to tell yet</source>
        <translation>Noch zu wenige Partien</translation>
    </message>
    <message>
        <source>Before</source>
        <comment>earlier games</comment>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Now</source>
        <comment>the latest games</comment>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>One for a win, two without help, and three within par.</source>
        <translation>Einer für den Sieg, zwei ohne Hilfe, drei mit Par oder besser.</translation>
    </message>
    <message>
        <source>Stars earned</source>
        <translation>Verdiente Sterne</translation>
    </message>
    <message>
        <source>Not rated</source>
        <extracomment>Games whose difficulty is not known.</extracomment>
        <translation>Nicht eingestuft</translation>
    </message>
    <message>
        <source>Results by difficulty</source>
        <translation>Ergebnisse nach Schwierigkeit</translation>
    </message>
    <message>
        <source>{won} of {played} won</source>
        <translation>{won} von {played} gewonnen</translation>
    </message>
    <message>
        <source>Practice level: {level} of 100</source>
        <translation>Trainingslevel: {level} von 100</translation>
    </message>
    <message>
        <source>Careful</source>
        <extracomment>One short word on a card, where a move would use up the last free card of a rank.</extracomment>
        <translation>Vorsicht</translation>
    </message>
    <message>
        <source>Before a card goes up, check that no other card still needs it.</source>
        <translation>Bevor du eine Karte ablegst, prüfe, ob keine andere sie noch braucht.</translation>
    </message>
    <message>
        <source>Before you fill an empty column, see which card needs it most.</source>
        <translation>Bevor du eine leere Spalte belegst, schau, welche Karte sie am nötigsten hat.</translation>
    </message>
    <message>
        <source>Before you cover a card, see what else needs it, and what lies under it.</source>
        <translation>Bevor du eine Karte bedeckst, schau, wer sie noch braucht und was darunter liegt.</translation>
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
        <translation>Leg zuerst {card} auf die Ablage.</translation>
    </message>
    <message>
        <source>Start with {card} onto {target}.</source>
        <translation>Beginne mit {card} auf {target}.</translation>
    </message>
    <message>
        <source>Start with the {card}.</source>
        <translation>Beginne mit {card}.</translation>
    </message>
    <message>
        <source>The {moved} takes an empty column that you cannot spare.</source>
        <translation>{moved} belegt eine leere Spalte, die du brauchst.</translation>
    </message>
    <message>
        <source>The {moved} takes the only empty column.</source>
        <translation>{moved} belegt die einzige leere Spalte.</translation>
    </message>
    <message>
        <source>The {moved} goes up too soon.</source>
        <translation>{moved} geht zu früh auf die Ablage.</translation>
    </message>
    <message>
        <source>The {moved} goes up, but you cannot spare that {rank}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King.</extracomment>
        <translation>{moved} geht auf die Ablage, aber du brauchst diese {rank}.</translation>
    </message>
    <message>
        <source>The {moved} takes the last free {rank}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King.</extracomment>
        <translation>{moved} belegt die letzte freie {rank}.</translation>
    </message>
    <message>
        <source>The {moved} takes a free {rank} that you cannot spare.</source>
        <translation>{moved} belegt eine freie {rank}, die du brauchst.</translation>
    </message>
    <message>
        <source>The {card} will need it later.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>{card} braucht den Platz später.</translation>
    </message>
    <message>
        <source>The {card} needs it first, to uncover another {rank}: the {goal}.</source>
        <extracomment>&quot;It&quot; is the card to move onto that the sentence before named.</extracomment>
        <translation>{card} braucht den Platz zuerst, um eine andere {rank} freizulegen: {goal}.</translation>
    </message>
    <message>
        <source>The {card} needs it first, to unblock the {goal}.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>{card} braucht den Platz zuerst, um {goal} freizugeben.</translation>
    </message>
    <message>
        <source>The {card} needs it first, so that the {goal} can go up.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>{card} braucht den Platz zuerst, damit {goal} auf die Ablage kann.</translation>
    </message>
    <message>
        <source>The {card} needs it first, to free the {goal} for another card.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>{card} braucht den Platz zuerst, damit {goal} für eine andere Karte frei wird.</translation>
    </message>
    <message>
        <source>The {card} needs it first, to empty a column for the {goal}.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>{card} braucht den Platz zuerst, um eine Spalte für {goal} zu leeren.</translation>
    </message>
    <message>
        <source>The {moved} is in the way there.</source>
        <translation>{moved} liegt dort im Weg.</translation>
    </message>
    <message>
        <source>The {moved} blocks a column that you need empty, for the {goal}.</source>
        <translation>{moved} blockiert eine Spalte, die für {goal} leer sein muss.</translation>
    </message>
    <message>
        <source>The {moved} buries the {goal}, which another card needs.</source>
        <translation>{moved} begräbt {goal}, doch eine andere Karte braucht diesen Platz.</translation>
    </message>
    <message>
        <source>The {moved} buries the {goal}, and has no other free {rank} to move to.</source>
        <translation>{moved} begräbt {goal} und kann auf keine andere freie {rank}.</translation>
    </message>
    <message>
        <source>The {moved} keeps the {goal} from going up.</source>
        <translation>Wegen {moved} kann {goal} nicht auf die Ablage.</translation>
    </message>
    <message>
        <source>The {card} has to go up first.</source>
        <translation>{card} muss zuerst auf die Ablage.</translation>
    </message>
    <message>
        <source>The {card} has to move away first.</source>
        <translation>{card} muss zuerst weg.</translation>
    </message>
    <message>
        <source>The {card} moved in time.</source>
        <translation>{card} kam rechtzeitig weg.</translation>
    </message>
    <message>
        <source>The {card} moved in time, so you can still dig out the {goal}.</source>
        <translation>{card} kam rechtzeitig weg, also kannst du {goal} noch freispielen.</translation>
    </message>
    <message>
        <source>The {card} moved in time, and the {goal} is free.</source>
        <translation>{card} kam rechtzeitig weg, und {goal} ist frei.</translation>
    </message>
    <message>
        <source>Before you use the last free card of a rank, look for another.</source>
        <translation>Bevor du die letzte freie Karte eines Werts nutzt, such eine andere.</translation>
    </message>
    <message>
        <source>Before you dig, find a place for every card that is in the way.</source>
        <translation>Bevor du gräbst, such einen Platz für jede Karte, die im Weg liegt.</translation>
    </message>
    <message>
        <source>Before you cover a card, check that it will not have to move.</source>
        <translation>Bevor du eine Karte bedeckst, prüfe, ob sie liegen bleiben kann.</translation>
    </message>
    <message>
        <source>Before you move a card, ask which card that frees.</source>
        <translation>Bevor du eine Karte ziehst, frag dich, welche dadurch frei wird.</translation>
    </message>
    <message>
        <source>The {moved} is the last free {rank}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King.</extracomment>
        <translation>{moved} ist die letzte freie {rank}.</translation>
    </message>
    <message numerus="yes">
        <source>But you can uncover another in %n move(s): the {card}.</source>
        <extracomment>&quot;Another&quot; is another card of the rank that the sentence before named.</extracomment>
        <translation>
            <numerusform>Aber du kannst in %n Zug eine andere freilegen: {card}.</numerusform>
            <numerusform>Aber du kannst in %n Zügen eine andere freilegen: {card}.</numerusform>
        </translation>
    </message>
    <message>
        <source>But the {cover} can move, and uncover another: the {card}.</source>
        <extracomment>&quot;Another&quot; is another card of the rank that the sentence before named.</extracomment>
        <translation>Aber {cover} kann ziehen und eine andere freilegen: {card}.</translation>
    </message>
    <message>
        <source>The {moved} covers the {card}.</source>
        <translation>{moved} bedeckt {card}.</translation>
    </message>
    <message>
        <source>The {moved} takes an empty column.</source>
        <translation>{moved} belegt eine leere Spalte.</translation>
    </message>
    <message>
        <source>The {moved} takes the {card}.</source>
        <extracomment>One card is put on another.</extracomment>
        <translation>{moved} belegt {card}.</translation>
    </message>
    <message>
        <source>The short way needs the {card} to get off the {goal}.</source>
        <translation>Für den kurzen Weg muss {card} von {goal} weg.</translation>
    </message>
    <message>
        <source>The short way sends the {card} straight up.</source>
        <translation>Beim kurzen Weg geht {card} direkt auf die Ablage.</translation>
    </message>
    <message>
        <source>The short way needs the {card} to move.</source>
        <translation>Für den kurzen Weg muss {card} ziehen.</translation>
    </message>
    <message>
        <source>The short way keeps that place for the {card}, which covers the {goal}.</source>
        <extracomment>&quot;That place&quot; is the card to move onto, or the column, that the sentence before named.</extracomment>
        <translation>Der kurze Weg hält diesen Platz für {card} frei: {goal} liegt unter dieser Karte.</translation>
    </message>
    <message>
        <source>The short way keeps that place for the {card}.</source>
        <extracomment>&quot;That place&quot; is the card to move onto, or the column, that the sentence before named.</extracomment>
        <translation>Der kurze Weg hält diesen Platz für {card} frei.</translation>
    </message>
    <message>
        <source>The short way leaves the {card} where it is.</source>
        <translation>Beim kurzen Weg bleibt {card} liegen.</translation>
    </message>
    <message>
        <source>The short way does not start with this move of the {card}.</source>
        <translation>Der kurze Weg beginnt nicht mit diesem Zug von {card}.</translation>
    </message>
    <message>
        <source>The {card} went onto the {first}.</source>
        <translation>{card} ging auf {first}.</translation>
    </message>
    <message>
        <source>The {card} went to an empty column.</source>
        <translation>{card} ging in eine leere Spalte.</translation>
    </message>
    <message>
        <source>The {card} went onto the {first}, and back again.</source>
        <translation>{card} ging auf {first} und wieder zurück.</translation>
    </message>
    <message>
        <source>The {card} went onto the {first}, then onto the {second}.</source>
        <translation>{card} ging auf {first}, dann auf {second}.</translation>
    </message>
    <message numerus="yes">
        <source>The {card} moved %n time(s).</source>
        <translation>
            <numerusform>{card} zog %n-mal.</numerusform>
            <numerusform>{card} zog %n-mal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It needed only %n move(s).</source>
        <extracomment>&quot;It&quot; is a card, here and in the texts that begin &quot;It could have&quot;.</extracomment>
        <translation>
            <numerusform>Nur %n Zug war nötig.</numerusform>
            <numerusform>Nur %n Züge waren nötig.</numerusform>
        </translation>
    </message>
    <message>
        <source>It could have waited, and gone straight up.</source>
        <translation>Die Karte hätte warten und direkt auf die Ablage gehen können.</translation>
    </message>
    <message>
        <source>It could have gone straight up.</source>
        <translation>Die Karte hätte direkt auf die Ablage gekonnt.</translation>
    </message>
    <message>
        <source>It could have waited, and moved once, to an empty column.</source>
        <translation>Später hätte ein Zug gereicht: in eine leere Spalte.</translation>
    </message>
    <message>
        <source>It could have moved once, to an empty column.</source>
        <translation>Ein Zug hätte gereicht: in eine leere Spalte.</translation>
    </message>
    <message>
        <source>It could have waited, and moved once, onto the {card}.</source>
        <translation>Später hätte ein Zug gereicht: auf {card}.</translation>
    </message>
    <message>
        <source>It could have moved once, onto the {card}.</source>
        <translation>Ein Zug hätte gereicht: auf {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Your friend won with %n move(s) in {time}.</source>
        <extracomment>This and the next three tell of a result that a friend shared. {time} is such as 3:07.</extracomment>
        <translation>
            <numerusform>Dein Freund hat mit %n Zug in {time} gewonnen.</numerusform>
            <numerusform>Dein Freund hat mit %n Zügen in {time} gewonnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your friend won with %n move(s).</source>
        <translation>
            <numerusform>Dein Freund hat mit %n Zug gewonnen.</numerusform>
            <numerusform>Dein Freund hat mit %n Zügen gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your friend won in {time}.</source>
        <translation>Dein Freund hat in {time} gewonnen.</translation>
    </message>
    <message>
        <source>Your friend won this deal.</source>
        <translation>Dein Freund hat dieses Spiel gewonnen.</translation>
    </message>
    <message>
        <source>You were faster, and took fewer moves!</source>
        <translation>Du warst schneller, mit weniger Zügen!</translation>
    </message>
    <message>
        <source>You took fewer moves!</source>
        <translation>Du hast weniger Züge gebraucht!</translation>
    </message>
    <message>
        <source>You took as many moves, and were faster!</source>
        <translation>Du warst schneller, mit gleich vielen Zügen!</translation>
    </message>
    <message>
        <source>You took just as many moves.</source>
        <translation>Du hast genauso viele Züge gebraucht.</translation>
    </message>
    <message>
        <source>You were faster, but took more moves.</source>
        <translation>Du warst schneller, aber mit mehr Zügen.</translation>
    </message>
    <message>
        <source>You took more moves this time.</source>
        <translation>Diesmal hast du mehr Züge gebraucht.</translation>
    </message>
    <message>
        <source>{path} is damaged.</source>
        <translation>{path} ist beschädigt.</translation>
    </message>
    <message>
        <source>{path} is missing.</source>
        <translation>{path} fehlt.</translation>
    </message>
    <message>
        <source>{path} is from a newer version of the game.</source>
        <translation>{path} stammt aus einer neueren Version des Spiels.</translation>
    </message>
    <message>
        <source>{path} is damaged, or from a newer version of the game.</source>
        <translation>{path} ist beschädigt oder stammt aus einer neueren Version des Spiels.</translation>
    </message>
    <message>
        <source>{cause}: {path}</source>
        <extracomment>{cause} is such as &quot;Permission denied&quot;.</extracomment>
        <translation>{cause}: {path}</translation>
    </message>
    <message>
        <source>Play another game</source>
        <extracomment>This and the next are headings above buttons.</extracomment>
        <translation>Etwas anderes spielen</translation>
    </message>
    <message>
        <source>Keep or share this game</source>
        <translation>Partie behalten oder teilen</translation>
    </message>
    <message>
        <source>Your games are not being saved…</source>
        <translation>Deine Partien werden nicht gespeichert&#xa0;…</translation>
    </message>
    <message>
        <source>Your games are not being backed up…</source>
        <translation>Deine Partien werden nicht gesichert&#xa0;…</translation>
    </message>
    <message>
        <source>Your settings are not being saved…</source>
        <translation>Deine Einstellungen werden nicht gespeichert&#xa0;…</translation>
    </message>
    <message>
        <source>With help</source>
        <extracomment>Said in the bar of a game in which the coach has helped.</extracomment>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>The coach has helped with this deal, so a win earns one star.</source>
        <translation>Der Trainer hat bei diesem Spiel geholfen, daher bringt ein Sieg einen Stern.</translation>
    </message>
</context>
</TS>
