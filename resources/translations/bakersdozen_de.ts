<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>No card that the {card} could move onto is free, and every column holds a stuck card.</source>
        <translation>Für {card} ist keine Zielkarte frei, und in jeder Spalte liegt eine blockierte Karte.</translation>
    </message>
    <message>
        <source>There is no card for the {card} to move onto.</source>
        <translation>Für {card} gibt es keine Zielkarte.</translation>
    </message>
    <message>
        <source>The {card} could only move onto the {parent}, which lies beneath the {cover}.</source>
        <translation>{card} passt nur auf {parent}, doch diese Karte liegt unter {cover}.</translation>
    </message>
    <message>
        <source>Every card that the {card} could move onto ({parents}) is under a stuck one ({covers}).</source>
        <translation>Alle Zielkarten für {card} ({parents}) liegen unter blockierten Karten ({covers}).</translation>
    </message>
    <message>
        <source>The {card} cannot move before the {cover} does.</source>
        <translation>{card} kann erst weg, wenn {cover} weg ist.</translation>
    </message>
    <message>
        <source>If the {card} moves, the {other} never can.</source>
        <translation>Wird {card} bewegt, kommt {other} nie mehr weg.</translation>
    </message>
    <message>
        <source>The game is lost even if the {card} finds a place to go.</source>
        <translation>Die Partie ist selbst dann verloren, wenn {card} einen Platz findet.</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low}, which lies beneath it.</source>
        <translation>{card} kann erst nach {low} auf die Ablage, versperrt dieser Karte aber selbst den Weg.</translation>
    </message>
    <message>
        <source>The game is lost even if the {card} goes up.</source>
        <translation>Die Partie ist selbst dann verloren, wenn {card} auf die Ablage kommt.</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low}, which lies beneath the {cover}.</source>
        <translation>{card} kann erst nach {low} auf die Ablage, doch {low} liegt unter {cover}.</translation>
    </message>
    <message>
        <source>Suppose the {card} goes up.</source>
        <translation>Angenommen, {card} kommt auf die Ablage.</translation>
    </message>
    <message>
        <source>Suppose the {card} moves to an empty column.</source>
        <translation>Angenommen, {card} kommt in eine leere Spalte.</translation>
    </message>
    <message>
        <source>Suppose the {card} moves onto the {parent}.</source>
        <translation>Angenommen, {card} kommt auf {parent}.</translation>
    </message>
    <message>
        <source>Free Aces and Twos first.</source>
        <translation>Spiele zuerst Asse und Zweien frei.</translation>
    </message>
    <message>
        <source>Cover the card you will need last.</source>
        <translation>Verdecke, was du zuletzt brauchst.</translation>
    </message>
    <message>
        <source>Keep a card that another still needs.</source>
        <translation>Behalte Karten, die andere noch brauchen.</translation>
    </message>
    <message>
        <source>Check before you dig.</source>
        <translation>Erst prüfen, dann freispielen.</translation>
    </message>
    <message>
        <source>The {card} now lies over the {low}, which has to go up before it.</source>
        <translation>{card} verdeckt jetzt {low}, doch {low} muss zuerst auf die Ablage.</translation>
    </message>
    <message>
        <source>The {card} buried the {other}, which had to move out of the way first.</source>
        <translation>{card} hat {other} verbaut, doch {other} hätte erst aus dem Weg gemusst.</translation>
    </message>
    <message>
        <source>The {card} buried the {low}, which has to go up before the {other}.</source>
        <translation>{card} hat {low} verbaut, doch {low} muss vor {other} auf die Ablage.</translation>
    </message>
    <message>
        <source>The {card} blocked the way to the {parent}, leaving the {other} no card to move onto.</source>
        <translation>{card} hat den Weg zu {parent} versperrt, sodass für {other} keine Zielkarte bleibt.</translation>
    </message>
    <message>
        <source>The {card} blocked the way to the {parent}, which the {other} could have moved onto.</source>
        <translation>{card} hat den Weg zu {parent} versperrt, einer möglichen Zielkarte für {other}.</translation>
    </message>
    <message>
        <source>The {card} filled an empty column that the {other} could have used.</source>
        <translation>{card} hat eine leere Spalte belegt, die für {other} infrage kam.</translation>
    </message>
    <message>
        <source>The {card} went up too soon: it was the last free card for the {other} to move onto.</source>
        <translation>{card} kam zu früh auf die Ablage: Das war die letzte freie Zielkarte für {other}.</translation>
    </message>
    <message>
        <source>The {card} went up too soon: the {other} could have moved onto it.</source>
        <translation>{card} kam zu früh auf die Ablage: {other} hätte auf diese Karte gepasst.</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}, the last free card for the {other} to move onto.</source>
        <translation>{card} hat {parent} verdeckt, die letzte freie Zielkarte für {other}.</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}, which the {other} could have moved onto.</source>
        <translation>{card} hat {parent} verdeckt, eine mögliche Zielkarte für {other}.</translation>
    </message>
    <message>
        <source>The {card} took the last free place for the {other}.</source>
        <translation>{card} hat den letzten freien Platz für {other} belegt.</translation>
    </message>
    <message>
        <source>Wherever the {other} goes instead, the {low} stays trapped beneath the {card}.</source>
        <translation>Wohin {other} auch ausweicht: {low} bleibt unter {card} eingesperrt.</translation>
    </message>
    <message>
        <source>The {low} is trapped beneath the {card}, which can never move.</source>
        <translation>{low} ist unter {card} eingesperrt, und {card} kommt nie weg.</translation>
    </message>
    <message>
        <source>Every card that the {card} could move onto is trapped.</source>
        <translation>Alle Zielkarten für {card} sind eingesperrt.</translation>
    </message>
    <message>
        <source>The only card that the {card} could move onto, the {parent}, is trapped.</source>
        <translation>{card} passt nur auf {parent}, doch diese Karte ist eingesperrt.</translation>
    </message>
    <message>
        <source>Now the {card} traps the {parent}, so the {other} can never get off the {low}.</source>
        <translation>Jetzt sperrt {card} die Karte {parent} ein, sodass {other} nie mehr von {low} herunterkommt.</translation>
    </message>
    <message>
        <source>Now the {card} can never move: it cannot go up before the {low}, which is trapped.</source>
        <translation>Jetzt kommt {card} nie mehr weg: Vorher müsste {low} auf die Ablage, ist aber eingesperrt.</translation>
    </message>
    <message>
        <source>Whatever you play, the {card} or the {other} will be left with nowhere to go.</source>
        <translation>Wie du auch spielst: Für {card} oder {other} bleibt kein Platz.</translation>
    </message>
    <message>
        <source>Whatever you play, the {card}, the {second} or the {third} will have nowhere to go.</source>
        <translation>Wie du auch spielst: Für {card}, {second} oder {third} bleibt kein Platz.</translation>
    </message>
    <message numerus="yes">
        <source>Whatever you play, %n card(s) will stay in one another&apos;s way.</source>
        <translation>
            <numerusform>Wie du auch spielst: %n Karte bleibt im Weg.</numerusform>
            <numerusform>Wie du auch spielst: %n Karten bleiben einander im Weg.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now the {card} can never move, and the {low} is trapped beneath it.</source>
        <translation>Jetzt kommt {card} nie mehr weg, und {low} ist darunter eingesperrt.</translation>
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
        <translation>Eine Patience mit offenen Karten legen – mit einem Trainer, der den Weg kennt</translation>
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
        <translation>{card} liegt auf der Ablage und kommt nur mit „Rückgängig“ zurück.</translation>
    </message>
    <message>
        <source>The {card} is covered: only a free card can move.</source>
        <translation>{card} ist verdeckt: Nur freie Karten lassen sich bewegen.</translation>
    </message>
    <message>
        <source>The {target} is not a free card in another column.</source>
        <translation>{target} ist keine freie Karte einer anderen Spalte.</translation>
    </message>
    <message>
        <source>The {card} cannot go on the {target}: it needs a card one rank higher.</source>
        <translation>{card} passt nicht auf {target}: Die Zielkarte muss um einen Wert höher sein.</translation>
    </message>
    <message>
        <source>No card is higher than the {card}, so it cannot go on another card.</source>
        <translation>Keine Karte ist höher als {card}, also passt {card} auf keine andere.</translation>
    </message>
    <message>
        <source>The {card} belongs on the foundation of its own suit.</source>
        <translation>{card} gehört auf die Ablage der eigenen Farbe.</translation>
    </message>
    <message>
        <source>The {card} must wait: its foundation needs the {target} next.</source>
        <translation>{card} muss warten: Auf die Ablage gehört als Nächstes {target}.</translation>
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
        <source>The game is already running, but its window does not answer.</source>
        <translation>Das Spiel läuft bereits, aber sein Fenster reagiert nicht.</translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <translation>Damit ist die Partie gewonnen.</translation>
    </message>
    <message>
        <source>That frees the {card} for its foundation.</source>
        <translation>So wird {card} für die Ablage frei.</translation>
    </message>
    <message>
        <source>That lets the {card} follow it to the foundation.</source>
        <translation>So kann {card} auf die Ablage folgen.</translation>
    </message>
    <message>
        <source>That digs toward the {card}, which can soon go to its foundation.</source>
        <translation>So kommst du näher an {card} heran; diese Karte kann bald auf die Ablage.</translation>
    </message>
    <message>
        <source>No card is left that could move onto the {card}.</source>
        <translation>Es ist keine Karte mehr übrig, die auf {card} passt.</translation>
    </message>
    <message>
        <source>You can win without moving any more cards onto the {card}.</source>
        <translation>Du kannst gewinnen, ohne noch eine Karte auf {card} zu legen.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, so that the {other} can move onto it.</source>
        <translation>So wird {card} frei, und {other} kann darauf gelegt werden.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, so that it can move too.</source>
        <translation>So wird {card} frei und kann ebenfalls weg.</translation>
    </message>
    <message>
        <source>That empties a column for the {card}.</source>
        <translation>So wird eine Spalte für {card} leer.</translation>
    </message>
    <message>
        <source>That uncovers the {card}.</source>
        <translation>So wird {card} frei.</translation>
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
        <translation>Das Spiel für den {day} ist noch nicht erschienen.</translation>
    </message>
    <message>
        <source>“{text}” is not a date: write it as YYYY-MM-DD.</source>
        <extracomment>Use your own letters for year, month and day, but keep their order and the hyphens.</extracomment>
        <translation>„{text}“ ist kein Datum. Schreibe es als JJJJ-MM-TT.</translation>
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
        <source>%n undo(s)</source>
        <extracomment>This and the following stand in a line such as &quot;Hard · 2 hints · 5 undos&quot;.</extracomment>
        <translation>
            <numerusform>%n-mal rückgängig</numerusform>
            <numerusform>%n-mal rückgängig</numerusform>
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
            <numerusform>%n Hinweis</numerusform>
            <numerusform>%n Hinweise</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s)</source>
        <extracomment>A use of &quot;Can I still win?&quot;.</extracomment>
        <translation>
            <numerusform>%n Nachfrage</numerusform>
            <numerusform>%n Nachfragen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rewind(s)</source>
        <translation>
            <numerusform>%n-mal zurückgespult</numerusform>
            <numerusform>%n-mal zurückgespult</numerusform>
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
        <source>{phrase}.</source>
        <extracomment>A move (&quot;8♥ onto 9♣&quot;) or a game&apos;s name as a sentence of its own. Only the stop can change.</extracomment>
        <translation>{phrase}.</translation>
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
        <translation>Geöffnete Auslage</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Practice: {deal}</source>
        <extracomment>{deal} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>Übung: {deal}</translation>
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
        <source>{name}: {value}</source>
        <extracomment>Such as &quot;Best time: 3:07&quot;. Only the punctuation can change.</extracomment>
        <translation>{name}: {value}</translation>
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
        <source>The next daily deal is in {hours} h {minutes} min.</source>
        <translation>Das nächste Tagesspiel kommt in {hours} Std. {minutes} Min.</translation>
    </message>
    <message>
        <source>The classic deck is in use instead.</source>
        <translation>Stattdessen wird das klassische Blatt verwendet.</translation>
    </message>
    <message>
        <source>That deck cannot be used.</source>
        <translation>Dieses Blatt lässt sich nicht verwenden.</translation>
    </message>
    <message>
        <source>Looking for the last winnable position…</source>
        <translation>Die letzte gewinnbare Stellung wird gesucht&#xa0;…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Einen Moment&#xa0;…</translation>
    </message>
    <message>
        <source>This game is lost. A move that is left: {move}.</source>
        <translation>Diese Partie ist verloren. Noch möglich: {move}.</translation>
    </message>
    <message>
        <source>Unproved, by rule of thumb: {move}.</source>
        <translation>Unbewiesen, nach Faustregel: {move}.</translation>
    </message>
    <message>
        <source>This game is lost. This only goes in circles: {move}.</source>
        <translation>Diese Partie ist verloren. Dieser Zug führt nur im Kreis herum: {move}.</translation>
    </message>
    <message>
        <source>This game is lost: no move is left.</source>
        <translation>Diese Partie ist verloren: Kein Zug ist mehr möglich.</translation>
    </message>
    <message>
        <source>{key} plays it.</source>
        <extracomment>{key} is a key of the keyboard; &quot;it&quot; is the hinted move.</extracomment>
        <translation>{key} führt den Zug aus.</translation>
    </message>
    <message>
        <source>Yes: this game can still be won.</source>
        <translation>Ja, diese Partie ist noch zu gewinnen.</translation>
    </message>
    <message>
        <source>No: this game can no longer be won.</source>
        <translation>Nein, diese Partie ist nicht mehr zu gewinnen.</translation>
    </message>
    <message>
        <source>Not sure: the solver found no win, and no proof of a loss.</source>
        <translation>Unklar: Der Trainer hat weder einen Gewinnweg gefunden noch bewiesen, dass es keinen gibt.</translation>
    </message>
    <message>
        <source>This deal could not be won from the start.</source>
        <translation>Dieses Spiel war von Anfang an nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>Not sure: no earlier position was proved winnable.</source>
        <translation>Unklar: Keine frühere Stellung ist nachweislich gewinnbar.</translation>
    </message>
    <message>
        <source>No need to rewind: this game can still be won.</source>
        <translation>Zurückspulen ist nicht nötig: Diese Partie ist noch zu gewinnen.</translation>
    </message>
    <message numerus="yes">
        <source>Went back %n move(s). From here the game can be won.</source>
        <translation>
            <numerusform>%n Zug zurückgespult. Von hier aus ist die Partie zu gewinnen.</numerusform>
            <numerusform>%n Züge zurückgespult. Von hier aus ist die Partie zu gewinnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}.</source>
        <translation>Die beschädigte Datei bleibt als {path} erhalten.</translation>
    </message>
    <message>
        <source>Your data is from a newer version of the game.</source>
        <translation>Deine Daten stammen aus einer neueren Version des Spiels.</translation>
    </message>
    <message>
        <source>You can play, but nothing will be saved, so that {path} stays as it is.</source>
        <translation>Du kannst spielen, aber es wird nichts gespeichert, damit {path} unverändert bleibt.</translation>
    </message>
    <message>
        <source>Some of your data could not be read.</source>
        <translation>Ein Teil deiner Daten ließ sich nicht lesen.</translation>
    </message>
    <message>
        <source>You can play, but nothing will be saved until {path} can be read at start.</source>
        <translation>Du kannst spielen, aber es wird nichts gespeichert, bis sich {path} beim Start lesen lässt.</translation>
    </message>
    <message>
        <source>Your saved game was damaged, so here is a new deal.</source>
        <translation>Deine gespeicherte Partie war beschädigt, daher wurde neu gegeben.</translation>
    </message>
    <message>
        <source>Your saved game was damaged, and has been restored.</source>
        <translation>Deine gespeicherte Partie war beschädigt und wurde wiederhergestellt.</translation>
    </message>
    <message>
        <source>Your settings were damaged. Those that could be read are in use.</source>
        <translation>Deine Einstellungen waren beschädigt. Was sich lesen ließ, wurde übernommen.</translation>
    </message>
    <message>
        <source>Your statistics were damaged, and have been rebuilt from your history.</source>
        <translation>Deine Statistik war beschädigt und wurde aus deinem Verlauf neu erstellt.</translation>
    </message>
    <message>
        <source>Your history was damaged. Every game that could be read has been kept.</source>
        <translation>Dein Verlauf war beschädigt. Alle lesbaren Partien sind erhalten.</translation>
    </message>
    <message>
        <source>Your history of past games is missing.</source>
        <translation>Der Verlauf deiner bisherigen Partien fehlt.</translation>
    </message>
    <message>
        <source>Your statistics are safe, and a new history starts at {path}.</source>
        <translation>Deine Statistik ist unversehrt. Ein neuer Verlauf wird unter {path} angelegt.</translation>
    </message>
    <message>
        <source>Your history was damaged or missing, and has been restored.</source>
        <translation>Dein Verlauf war beschädigt oder fehlte und wurde wiederhergestellt.</translation>
    </message>
    <message>
        <source>No game was lost.</source>
        <translation>Keine Partie ist abhandengekommen.</translation>
    </message>
    <message>
        <source>Your best results were damaged, and have been rebuilt from your history.</source>
        <translation>Deine Bestleistungen waren beschädigt und wurden aus deinem Verlauf neu ermittelt.</translation>
    </message>
    <message>
        <source>Your puzzle progress was damaged. All that could be read has been kept.</source>
        <translation>Dein Rätselfortschritt war beschädigt. Alles Lesbare ist erhalten.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>Das Speichern funktioniert wieder.</translation>
    </message>
    <message>
        <source>{cause}: {path}

You can play on. Saving resumes as soon as it can.</source>
        <translation>{cause}: {path}

Du kannst weiterspielen. Sobald es geht, wird wieder gespeichert.</translation>
    </message>
    <message>
        <source>Your game cannot be saved just now.</source>
        <translation>Deine Partie lässt sich gerade nicht speichern.</translation>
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
        <translation>Das heutige Tagesspiel beginnen?</translation>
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
        <translation>Dieses Spiel üben?</translation>
    </message>
    <message>
        <source>Open this game?</source>
        <translation>Diese Partie öffnen?</translation>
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
        <translation>Diese Partie wartet auf dich, die Uhr steht so lange still.</translation>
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
        <source>Nothing to auto-finish: no free card is next on its foundation.</source>
        <translation>Nichts abzulegen: Keine freie Karte passt auf ihre Ablage.</translation>
    </message>
    <message>
        <source>Auto-finish keeps the {card}: the {lower} may need it.</source>
        <translation>{card} wird nicht automatisch abgelegt: {lower} braucht diese Karte vielleicht noch.</translation>
    </message>
    <message>
        <source>The position is copied.</source>
        <translation>Die Stellung wurde kopiert.</translation>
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
        <source>Go on with the imported game in progress?</source>
        <translation>Die importierte laufende Partie fortsetzen?</translation>
    </message>
    <message>
        <source>Imported. Games new to your history: {count}.</source>
        <translation>Import abgeschlossen. Neue Partien im Verlauf: {count}.</translation>
    </message>
    <message>
        <source>This game can no longer be won.</source>
        <translation>Diese Partie ist nicht mehr zu gewinnen.</translation>
    </message>
    <message>
        <source>Enter plays it.</source>
        <extracomment>The Enter key makes the move that is shown.</extracomment>
        <translation>Enter führt den Zug aus.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Tip: {tip}</source>
        <translation>Tipp: {tip}</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>Was wäre, wenn&#xa0;…</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>a button: the next choice</comment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Other moves</source>
        <translation>Andere Züge</translation>
    </message>
    <message>
        <source>Here you played the losing move: {move}.</source>
        <translation>Hier kam dein Verlustzug: {move}.</translation>
    </message>
    <message>
        <source>Choice {number} of {count}.</source>
        <translation>Möglichkeit {number} von {count}.</translation>
    </message>
    <message>
        <source>Played first: {moves}.</source>
        <extracomment>{moves} lists the moves that lead to the position on show.</extracomment>
        <translation>Zuvor gespielt: {moves}.</translation>
    </message>
    <message>
        <source>Show a better move</source>
        <translation>Besseren Zug zeigen</translation>
    </message>
    <message>
        <source>The solver found no better move in time.</source>
        <translation>Der Trainer hat in der verfügbaren Zeit keinen besseren Zug gefunden.</translation>
    </message>
    <message>
        <source>Move {number} lost the game.</source>
        <translation>Zug {number} hat die Partie gekostet.</translation>
    </message>
    <message>
        <source>Move {number} lost the game: {move}.</source>
        <translation>Zug {number} hat die Partie gekostet: {move}.</translation>
    </message>
    <message>
        <source>From here the game cannot be won.</source>
        <translation>Von hier aus ist die Partie nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>Also losing: {moves}.</source>
        <translation>Verliert ebenfalls: {moves}.</translation>
    </message>
    <message>
        <source>Every other move was safe.</source>
        <translation>Jeder andere Zug war sicher.</translation>
    </message>
    <message>
        <source>Safe: {moves}.</source>
        <extracomment>{moves} lists moves after which the game can still be won.</extracomment>
        <translation>Sicher: {moves}.</translation>
    </message>
    <message>
        <source>Not sure: {moves}.</source>
        <translation>Unklar: {moves}.</translation>
    </message>
    <message>
        <source>Cards with a padlock are stuck: point at one, or press ↓, to see why.</source>
        <translation>Karten mit Schloss sind blockiert: Zeige auf eine oder drücke ↓, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>No short reason was found.</source>
        <translation>Eine kurze Erklärung wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>Back to the game.</source>
        <translation>Zurück zur Partie.</translation>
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
        <source>Paused. The clock is stopped.</source>
        <translation>Pause. Die Uhr steht still.</translation>
    </message>
    <message>
        <source>Press {key} to go on.</source>
        <translation>Weiter mit {key}.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Click or tap to go on</source>
        <translation>Zum Fortsetzen klicken oder tippen</translation>
    </message>
    <message>
        <source>All cards are up</source>
        <extracomment>A headline: every card is on its foundation.</extracomment>
        <translation>Alle Karten abgelegt</translation>
    </message>
    <message>
        <source>This game was won.</source>
        <translation>Diese Partie wurde gewonnen.</translation>
    </message>
    <message>
        <source>This game is over, and no longer counts.</source>
        <translation>Diese Partie ist beendet und zählt nicht mehr.</translation>
    </message>
    <message>
        <source>All cards are up, but this game counted as a loss.</source>
        <translation>Alle Karten sind abgelegt, aber die Partie wurde als verloren gewertet.</translation>
    </message>
    <message>
        <source>Dead end: no move is left.</source>
        <translation>Sackgasse: Kein Zug ist mehr möglich.</translation>
    </message>
    <message>
        <source>Dead end: the only moves go in circles.</source>
        <translation>Sackgasse: Alle Züge führen nur im Kreis herum.</translation>
    </message>
    <message>
        <source>Every card can now go to its foundation.</source>
        <translation>Jetzt können alle Karten auf die Ablagen.</translation>
    </message>
    <message>
        <source>Drag an uncovered card onto any card one rank higher. Build each suit up from its Ace on the foundations.</source>
        <translation>Ziehe eine freie Karte auf eine nächsthöhere beliebiger Farbe. Baue auf den Ablagen jede Farbe vom Ass aufwärts auf.</translation>
    </message>
    <message>
        <source>Practice: it does not count.</source>
        <translation>Übung: Diese Partie zählt nicht.</translation>
    </message>
    <message>
        <source>The daily deal for {day}.</source>
        <translation>Das Tagesspiel vom {day}.</translation>
    </message>
    <message>
        <source>Your best on this deal: {best}.</source>
        <extracomment>{best} is such as &quot;71 moves · 3:07&quot;.</extracomment>
        <translation>Deine Bestleistung in diesem Spiel: {best}.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gewonnen!</translation>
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
        <source>Your fewest moves on this deal</source>
        <translation>Dein Zugrekord in diesem Spiel</translation>
    </message>
    <message>
        <source>Your best time</source>
        <translation>Deine Bestzeit</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n Sieg in Folge</numerusform>
            <numerusform>%n Siege in Folge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %n day(s)</source>
        <extracomment>Days in a row on which the daily deal was won.</extracomment>
        <translation>
            <numerusform>Tagesserie: %n Tag</numerusform>
            <numerusform>Tagesserie: %n Tage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won in {time}, with %n move(s).</source>
        <extracomment>{time} is such as 3:07.</extracomment>
        <translation>
            <numerusform>Gewonnen in {time} mit %n Zug.</numerusform>
            <numerusform>Gewonnen in {time} mit %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Today&apos;s deal is ready.</source>
        <translation>Das Tagesspiel wartet.</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>Ausgangsstellung.</translation>
    </message>
    <message>
        <source>Move {number} of {count}: {move}.</source>
        <translation>Zug {number} von {count}: {move}.</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation>Die Partie ist gewonnen.</translation>
    </message>
    <message>
        <source>It can be won from here.</source>
        <translation>Von hier aus ist die Partie zu gewinnen.</translation>
    </message>
    <message>
        <source>It cannot be won from here.</source>
        <translation>Von hier aus ist die Partie nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>Not sure whether it can be won from here.</source>
        <translation>Unklar, ob die Partie von hier aus zu gewinnen ist.</translation>
    </message>
    <message>
        <source>Asking the coach counts as help.</source>
        <translation>Den Trainer zu fragen zählt als Hilfe.</translation>
    </message>
    <message>
        <source>From here you once went wrong, and then went back.</source>
        <translation>Hier hast du einmal falsch gezogen und bist dann zurückgegangen.</translation>
    </message>
    <message>
        <source>No move of this game was a losing one.</source>
        <translation>Kein Zug dieser Partie war ein Verlustzug.</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Grund zeigen</translation>
    </message>
    <message>
        <source>Mistake {number} of {count}.</source>
        <translation>Fehler {number} von {count}.</translation>
    </message>
    <message>
        <source>You took this move back.</source>
        <translation>Diesen Zug hast du zurückgenommen.</translation>
    </message>
    <message>
        <source>Finish this game or today&apos;s deal first.</source>
        <translation>Beende zuerst diese Partie oder das Tagesspiel.</translation>
    </message>
    <message>
        <source>Won: {score}</source>
        <extracomment>{score} is such as &quot;3:07 · 71 moves&quot;. The player sends this line to a friend.</extracomment>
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
        <translation>Dein Ergebnis wurde kopiert. Wer es einfügt, bekommt dasselbe Spiel.</translation>
    </message>
    <message>
        <source>Repairing your history…</source>
        <translation>Dein Verlauf wird repariert&#xa0;…</translation>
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
        <source>The solver knows no win for this deal. The game goes on.</source>
        <translation>Der Trainer kennt für dieses Spiel keinen Gewinnweg. Die Partie geht weiter.</translation>
    </message>
    <message>
        <source>Your game could last be won here, so the solution starts here.</source>
        <translation>Hier war deine Partie zuletzt zu gewinnen, daher beginnt die Lösung hier.</translation>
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
        <source>The translations were made by an AI model, and await review by native speakers.</source>
        <translation>Die Übersetzungen stammen von einem KI-Modell und sind noch nicht muttersprachlich geprüft.</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Version {version}</translation>
    </message>
    <message>
        <source>It uses no network: your games stay on this device.</source>
        <translation>Das Spiel nutzt kein Netzwerk: Deine Partien bleiben auf diesem Gerät.</translation>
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
        <source>Won this month: {won} of {days}</source>
        <translation>Diesen Monat gewonnen: {won} von {days}</translation>
    </message>
    <message>
        <source>Daily streak: {days}</source>
        <extracomment>Days in a row whose deal was won on the day.</extracomment>
        <translation>Tagesserie: {days}</translation>
    </message>
    <message>
        <source>Best streak: {days}</source>
        <translation>Längste Serie: {days}</translation>
    </message>
    <message>
        <source>Beside a day: moves over par, and time</source>
        <extracomment>Explains the two small figures beside a day, such as &quot;+3&quot; and &quot;4:12&quot;.</extracomment>
        <translation>Beim Tag: Züge über Par, Zeit</translation>
    </message>
    <message>
        <source>Daily calendar</source>
        <translation>Tagesspiel-Kalender</translation>
    </message>
    <message>
        <source>Month complete</source>
        <extracomment>Said of a month in which every day&apos;s deal is won.</extracomment>
        <translation>Monat geschafft</translation>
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
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation>Entwicklung der Siegquote</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Noch keine Partien</translation>
    </message>
    <message>
        <source>{rate} after game {number}</source>
        <translation>{rate} nach Partie {number}</translation>
    </message>
    <message>
        <source>Par is the number of moves in a short win. Win a game to compare.</source>
        <translation>Par ist die Zugzahl eines kurzen Gewinnwegs. Gewinne eine Partie, um dich daran zu messen.</translation>
    </message>
    <message>
        <source>Moves over par</source>
        <translation>Züge über Par</translation>
    </message>
    <message>
        <source>Winning times, in minutes</source>
        <translation>Zeit bis zum Sieg in Minuten</translation>
    </message>
    <message>
        <source>No wins yet</source>
        <translation>Noch keine Siege</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in {minutes} min</source>
        <extracomment>A bar of the chart: wins that took this many whole minutes.</extracomment>
        <translation>
            <numerusform>%n Sieg in {minutes} Min.</numerusform>
            <numerusform>%n Siege in {minutes} Min.</numerusform>
        </translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>difficulty</comment>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Drag</source>
        <comment>a gesture</comment>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Lift a covered card into full view.</source>
        <translation>Eine verdeckte Karte anheben, um sie ganz zu sehen.</translation>
    </message>
    <message>
        <source>Move the cursor over the piles.</source>
        <translation>Den Cursor über die Stapel bewegen.</translation>
    </message>
    <message>
        <source>Pick up a card or put it down, or play the hint.</source>
        <translation>Eine Karte aufnehmen oder hinlegen oder dem Hinweis folgen.</translation>
    </message>
    <message>
        <source>Jump to the next place that the held card can go.</source>
        <translation>Zum nächsten möglichen Platz der aufgenommenen Karte springen.</translation>
    </message>
    <message>
        <source>Undo and redo, as far as you like.</source>
        <translation>Züge rückgängig machen und wiederholen, so weit du willst.</translation>
    </message>
    <message>
        <source>Send the card to its foundation, or else to the most sensible column.</source>
        <translation>Die Karte auf ihre Ablage legen, sonst in die sinnvollste Spalte.</translation>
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
        <source>Pick up a free card, then choose where to put it down.</source>
        <translation>Eine freie Karte aufnehmen und dann ihr Ziel wählen.</translation>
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
        <source>Auto-finish: send up every card that no other can need.</source>
        <translation>Automatisch alle Karten ablegen, die keine andere mehr brauchen kann.</translation>
    </message>
    <message>
        <source>Hint: show a move that leads to a win.</source>
        <translation>Hinweis: einen Zug zeigen, der zum Sieg führt.</translation>
    </message>
    <message>
        <source>Ask whether the game can still be won. If not, you can rewind.</source>
        <translation>Fragen, ob die Partie noch zu gewinnen ist. Wenn nicht, kannst du zurückspulen.</translation>
    </message>
    <message>
        <source>Ask why the game is lost, and see the cards that are stuck.</source>
        <translation>Fragen, warum die Partie verloren ist, und die blockierten Karten sehen.</translation>
    </message>
    <message>
        <source>Play today&apos;s deal, or go back to your other game.</source>
        <translation>Zum Tagesspiel wechseln oder zur anderen Partie zurückkehren.</translation>
    </message>
    <message>
        <source>Put the card back, or leave a review or full screen.</source>
        <translation>Die Karte zurücklegen oder Analyse bzw. Vollbild verlassen.</translation>
    </message>
    <message>
        <source>New game, pause, and full screen.</source>
        <translation>Neues Spiel, Pause und Vollbild.</translation>
    </message>
    <message>
        <source>Open the menu.</source>
        <translation>Das Menü öffnen.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>a tab: advice on how to win</comment>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Controls</source>
        <comment>a tab: the mouse and the keys</comment>
        <translation>Steuerung</translation>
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
        <source>A suit cannot go up without them, so uncover them before anything else.</source>
        <translation>Ohne sie kommt keine Farbe auf die Ablage. Kümmere dich also zuerst um sie.</translation>
    </message>
    <message>
        <source>When a card has two places to go, choose the suit whose foundation is lowest, with no low card behind it. Here the 9♣ covers only a King.</source>
        <translation>Hat eine Karte zwei mögliche Plätze, wähle die Farbe, deren Ablage am niedrigsten ist, und achte darauf, dass keine niedrige Karte darunter liegt. Hier verdeckt die 9♣ nur einen König.</translation>
    </message>
    <message>
        <source>A card that goes up does not come back. Even if the 6♠ could go to its foundation, the 5♦ needs it first, to get off the 2♣.</source>
        <translation>Eine abgelegte Karte kommt nicht zurück. Selbst wenn die 6♠ auf die Ablage könnte: Erst braucht die 5♦ sie, um von der 2♣ herunterzukommen.</translation>
    </message>
    <message>
        <source>Every card in the way needs its own place to go. To uncover the A♦ you need a free Ten and then a free Five. If one is missing, wait.</source>
        <translation>Jede Karte, die im Weg liegt, braucht einen eigenen Platz. Um das A♦ freizulegen, brauchst du eine freie Zehn und dann eine freie Fünf. Fehlt eine davon, warte lieber.</translation>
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
        <source>Par is the number of moves in a short win that the game has found for the deal. It is something to aim for, and it can sometimes be beaten.</source>
        <translation>Par ist die Zugzahl eines kurzen Gewinnwegs, den das Programm für dieses Spiel gefunden hat. Es ist eine Zielmarke, die sich manchmal unterbieten lässt.</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>as in golf: the moves in a short win</comment>
        <translation>Par</translation>
    </message>
    <message>
        <source>Move all 52 cards to the foundations: four piles, one for each suit. Cards go up to them in order, from Ace to King.</source>
        <translation>Bringe alle 52 Karten auf die Ablagen: vier Stapel, einer für jede Farbe. Dort werden die Karten der Reihe nach abgelegt, vom Ass bis zum König.</translation>
    </message>
    <message>
        <source>A card is free when no other covers it. Move one free card at a time, to its foundation or onto a free card of any suit that is one rank higher, such as a Seven onto an Eight.</source>
        <translation>Eine Karte ist frei, wenn keine andere auf ihr liegt. Bewege immer nur eine freie Karte: auf ihre Ablage oder auf eine freie Karte beliebiger Farbe, die um einen Wert höher ist, etwa eine Sieben auf eine Acht.</translation>
    </message>
    <message numerus="yes">
        <source>The game starts with %n Ace(s) already on the foundations, the piles where each suit is collected.</source>
        <translation>
            <numerusform>Zu Beginn liegt schon %n Ass auf den Ablagen, also den Stapeln, auf denen die Farben gesammelt werden.</numerusform>
            <numerusform>Zu Beginn liegen schon %n Asse auf den Ablagen, also den Stapeln, auf denen die Farben gesammelt werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are dealt face up into {columns} columns of {cards}. Nothing is hidden.</source>
        <translation>Die Karten werden offen in {columns} Spalten zu je {cards} Karten ausgelegt. Nichts bleibt verborgen.</translation>
    </message>
    <message>
        <source>The Kings</source>
        <translation>Die Könige</translation>
    </message>
    <message>
        <source>In the columns, a King cannot move onto any card, not even an Ace.</source>
        <translation>In den Spalten darf ein König auf keine Karte gelegt werden, auch nicht auf ein Ass.</translation>
    </message>
    <message>
        <source>To keep it out of the way, the deal slides it behind the rest of its column.</source>
        <translation>Damit er nicht im Weg ist, wird er beim Geben unter die übrigen Karten seiner Spalte geschoben.</translation>
    </message>
    <message>
        <source>Kings are left where they are dealt, so they may cover other cards.</source>
        <translation>Könige bleiben liegen, wo sie beim Geben landen, und können daher andere Karten verdecken.</translation>
    </message>
    <message>
        <source>A free King may move into an empty column. No other card may.</source>
        <translation>In eine leere Spalte darf nur ein freier König, keine andere Karte.</translation>
    </message>
    <message>
        <source>Any free card may move into an empty column.</source>
        <translation>Jede freie Karte darf in eine leere Spalte.</translation>
    </message>
    <message>
        <source>No card may move into an empty column, so a column&apos;s last card is worth keeping.</source>
        <translation>In eine leere Spalte darf keine Karte. Es lohnt sich also, die letzte Karte einer Spalte liegen zu lassen.</translation>
    </message>
    <message>
        <source>Empty columns</source>
        <translation>Leere Spalten</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>Das Geben</translation>
    </message>
    <message>
        <source>What moves where</source>
        <translation>Erlaubte Züge</translation>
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
        <source>Past games</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a button or menu item: go through a game&apos;s moves</comment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a button: play the same deal again</comment>
        <translation>Erneut spielen</translation>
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
        <translation>Nur gewinnbare Spiele geben</translation>
    </message>
    <message>
        <source>One click or tap moves a card</source>
        <translation>Ein Klick oder Antippen genügt für einen Zug</translation>
    </message>
    <message>
        <source>Auto-finish after each move</source>
        <translation>Nach jedem Zug automatisch ablegen</translation>
    </message>
    <message>
        <source>Always show whether I can still win (counts as help)</source>
        <translation>Immer zeigen, ob ich noch gewinnen kann (zählt als Hilfe)</translation>
    </message>
    <message>
        <source>Pointing at a card lights up the cards it may land on</source>
        <translation>Beim Zeigen auf eine Karte ihre möglichen Ziele hervorheben</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Uhr anzeigen</translation>
    </message>
    <message>
        <source>Show moves and par</source>
        <translation>Züge und Par anzeigen</translation>
    </message>
    <message>
        <source>Play quiet sounds</source>
        <translation>Leise Töne abspielen</translation>
    </message>
    <message>
        <source>Cards</source>
        <comment>a setting: the design of the cards</comment>
        <translation>Kartenblatt</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Ablagen</translation>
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
        <source>Mark the next card that each foundation needs</source>
        <translation>Die nächste Karte für jede Ablage markieren</translation>
    </message>
    <message>
        <source>Appearance</source>
        <comment>a tab of Preferences: how the game looks</comment>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Table colour</source>
        <translation>Tischfarbe</translation>
    </message>
    <message>
        <source>Columns</source>
        <comment>a setting: how the columns of cards are arranged</comment>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>Hell oder dunkel</translation>
    </message>
    <message>
        <source>Cards that no other can need go by themselves to the foundations, the four piles where the suits are collected.</source>
        <translation>Karten, die keine andere mehr brauchen kann, wandern von selbst auf die Ablagen – die vier Stapel, auf denen die Farben gesammelt werden.</translation>
    </message>
    <message>
        <source>Par is the number of moves in a short win of the deal.</source>
        <translation>Par ist die Zugzahl eines kurzen Gewinnwegs für das Spiel.</translation>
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
        <translation>Hoher Kontrast</translation>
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
        <source>Whichever gives larger cards</source>
        <translation>Automatisch (größte Karten)</translation>
    </message>
    <message>
        <source>In one row</source>
        <translation>In einer Reihe</translation>
    </message>
    <message>
        <source>In two rows</source>
        <translation>In zwei Reihen</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>Rechts</translation>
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
        <source>Replay a deal</source>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>Deal number or date</source>
        <translation>Spielnummer oder Datum</translation>
    </message>
    <message>
        <source>Type a deal number of {rules}, or a date such as {day} for that day&apos;s daily deal.</source>
        <translation>Gib eine Spielnummer für „{rules}“ ein – oder ein Datum wie {day}, um das Tagesspiel dieses Tages zu öffnen.</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>You are playing {rules}. Each rule set has its own statistics.</source>
        <translation>Du spielst „{rules}“. Jede Variante hat ihre eigene Statistik.</translation>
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
        <source>Change key</source>
        <translation>Taste ändern</translation>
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
        <source>Default keys</source>
        <translation>Standardtasten</translation>
    </message>
    <message>
        <source>Restore defaults</source>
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
        <source>All your changes to the keys will be undone.</source>
        <translation>Alle deine Änderungen an den Tasten gehen verloren.</translation>
    </message>
    <message>
        <source>Restore</source>
        <comment>a button: go back to the default keys</comment>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Restore the default keys?</source>
        <translation>Auf die Standardtasten zurücksetzen?</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>keine Taste</translation>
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
        <source>{pile}. Stuck: {cards}</source>
        <extracomment>{pile} names a column and its cards; {cards} lists those that block one another.</extracomment>
        <translation>{pile}. Blockiert: {cards}</translation>
    </message>
    <message>
        <source>{card}, stuck</source>
        <translation>{card}, blockiert</translation>
    </message>
    <message>
        <source>{pile}, uncovered</source>
        <translation>{pile}, frei</translation>
    </message>
    <message numerus="yes">
        <source>{pile}, under %n card(s)</source>
        <translation>
            <numerusform>{pile}, unter %n Karte</numerusform>
            <numerusform>{pile}, unter %n Karten</numerusform>
        </translation>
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
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <translation>Automatisch ablegen</translation>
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
        <translation>Auf Par spielen</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Take a short lesson</source>
        <translation>Kurze Einführung</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>Kann ich noch gewinnen?</translation>
    </message>
    <message>
        <source>Why is it lost?</source>
        <translation>Warum verloren?</translation>
    </message>
    <message>
        <source>Rewind</source>
        <comment>a button: go back to where the game could be won</comment>
        <translation>Zurückspulen</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>Lösung ansehen</translation>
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
        <source>Paste a position</source>
        <translation>Stellung einfügen</translation>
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
        <source>Coach</source>
        <translation>Trainer</translation>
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
        <source>Dismiss</source>
        <comment>a button: hide this message</comment>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Einen Zug zurück</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>Einen Zug vor</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>speed of playback</comment>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed of playback</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>speed of playback</comment>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a button: leave the review</comment>
        <translation>Fertig</translation>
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
        <extracomment>A button of the bar, so keep it short.</extracomment>
        <translation>Gewinnbar?</translation>
    </message>
    <message>
        <source>Par is the length of a short win of this deal. You may beat it.</source>
        <translation>Par ist die Zugzahl eines kurzen Gewinnwegs für dieses Spiel. Vielleicht unterbietest du es.</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>the number of a move in a game</comment>
        <translation>Zug</translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} to its foundation (%n move(s)).</source>
        <translation>
            <numerusform>Bringe zuerst {card} auf die Ablage (%n Zug).</numerusform>
            <numerusform>Bringe zuerst {card} auf die Ablage (%n Züge).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} to an empty column (%n move(s)).</source>
        <translation>
            <numerusform>Bringe zuerst {card} in eine leere Spalte (%n Zug).</numerusform>
            <numerusform>Bringe zuerst {card} in eine leere Spalte (%n Züge).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} onto the {parent} (%n move(s)).</source>
        <translation>
            <numerusform>Bringe zuerst {card} auf {parent} (%n Zug).</numerusform>
            <numerusform>Bringe zuerst {card} auf {parent} (%n Züge).</numerusform>
        </translation>
    </message>
    <message>
        <source>To win, move every card up to the foundations: one pile for each suit, from Ace to King. Three cards are left. Move the {first} up, then the {second}, then the {third}.</source>
        <translation>Du gewinnst, wenn alle Karten auf den Ablagen liegen: ein Stapel pro Farbe, vom Ass bis zum König. Drei Karten fehlen noch. Lege {first} ab, dann {second}, dann {third}.</translation>
    </message>
    <message>
        <source>A card that nothing covers is free. It can move onto a free card one rank higher, in any suit. Put the {card} on the {parent} to free the {low}, then move them all up.</source>
        <translation>Eine Karte, auf der nichts liegt, ist frei. Sie darf auf eine nächsthöhere freie Karte beliebiger Farbe. Lege {card} auf {parent}, damit {low} frei wird, und bringe dann alle auf die Ablagen.</translation>
    </message>
    <message>
        <source>Cards move one at a time. Find a place for each card that covers the {low}.</source>
        <translation>Karten werden einzeln bewegt. Finde für jede Karte einen Platz, bis {low} frei ist.</translation>
    </message>
    <message>
        <source>The {parent} could go up now, but it would never come back. The {card} needs it first, to get off the {low}.</source>
        <translation>{parent} könnte jetzt auf die Ablage, käme aber nie zurück. Erst braucht {card} diese Karte, um von {low} herunterzukommen.</translation>
    </message>
    <message>
        <source>An empty column stays empty, so clearing one gains nothing. The {card} and the {other} both fit on the {parent}. Which one needs it?</source>
        <translation>Eine leere Spalte bleibt leer; eine zu räumen bringt also nichts. {card} und {other} passen beide auf {parent}. Welche Karte braucht den Platz?</translation>
    </message>
    <message>
        <source>Some of the data cannot be read</source>
        <translation>Ein Teil der Daten lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>Another window is using the data</source>
        <translation>Ein anderes Fenster verwendet die Daten</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>Einführung</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Meine Fehler</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} von {count}</translation>
    </message>
    <message>
        <source>That is the whole game. You are ready for a real deal.</source>
        <translation>Das sind schon alle Regeln. Du bist bereit für ein richtiges Spiel.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>Here you once lost with this move: {move}. Find a way to win.</source>
        <translation>Hier hast du einmal mit diesem Zug verloren: {move}. Finde einen Gewinnweg.</translation>
    </message>
    <message>
        <source>Find a way to win. Take care: a tempting move loses.</source>
        <translation>Finde einen Gewinnweg. Vorsicht: Ein verlockender Zug verliert.</translation>
    </message>
    <message>
        <source>Start this puzzle?</source>
        <translation>Dieses Rätsel beginnen?</translation>
    </message>
    <message>
        <source>So far, so good: the game can still be won.</source>
        <translation>So weit, so gut: Die Partie ist noch zu gewinnen.</translation>
    </message>
    <message>
        <source>No easy, medium or hard deals yet</source>
        <translation>Noch keine leichten, mittleren oder schweren Spiele</translation>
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
        <source>No losing moves noted yet</source>
        <translation>Noch keine Verlustzüge erfasst</translation>
    </message>
    <message>
        <source>Tips that you miss most</source>
        <translation>Am häufigsten missachtete Tipps</translation>
    </message>
    <message numerus="yes">
        <source>%n losing move(s)</source>
        <translation>
            <numerusform>%n Verlustzug</numerusform>
            <numerusform>%n Verlustzüge</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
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
        <source>None yet</source>
        <extracomment>Beneath a chapter&apos;s name, when it has no puzzles.</extracomment>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Rätsel {number}</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with help</source>
        <translation>Rätsel {number}, mit Hilfe gelöst</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>Rätsel {number}, gelöst</translation>
    </message>
    <message>
        <source>Learn the game on a few tiny boards.</source>
        <translation>Lerne das Spiel an ein paar kleinen Auslagen kennen.</translation>
    </message>
    <message>
        <source>Each move that loses you a game becomes a puzzle here, once that game has ended.</source>
        <translation>Jeder Zug, der dich eine Partie kostet, wird hier zum Rätsel, sobald die Partie beendet ist.</translation>
    </message>
    <message>
        <source>From easy to hard. Each can be won, but a tempting move breaks this tip and loses.</source>
        <translation>Von leicht bis schwer. Jedes Rätsel ist lösbar, doch ein verlockender Zug missachtet diesen Tipp und verliert.</translation>
    </message>
</context>
</TS>
