<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>No card that the {card} could move onto is free, and every column holds a stuck card.</source>
        <translation>Aucune carte pouvant recevoir {card} n’est libre, et chaque colonne contient une carte bloquée.</translation>
    </message>
    <message>
        <source>There is no card for the {card} to move onto.</source>
        <translation>Aucune carte ne peut recevoir {card}.</translation>
    </message>
    <message>
        <source>The {card} could only move onto the {parent}, which lies beneath the {cover}.</source>
        <translation>{card} ne pourrait aller que sur {parent}, qui se trouve sous {cover}.</translation>
    </message>
    <message>
        <source>Every card that the {card} could move onto ({parents}) is under a stuck one ({covers}).</source>
        <translation>Toutes les cartes ({parents}) pouvant recevoir {card} sont sous des cartes bloquées ({covers}).</translation>
    </message>
    <message>
        <source>The {card} cannot move before the {cover} does.</source>
        <translation>{card} ne peut pas bouger avant {cover}.</translation>
    </message>
    <message>
        <source>If the {card} moves, the {other} never can.</source>
        <translation>Si {card} bouge, {other} ne le pourra jamais.</translation>
    </message>
    <message>
        <source>The game is lost even if the {card} finds a place to go.</source>
        <translation>La partie est perdue même si {card} trouve une place.</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low}, which lies beneath it.</source>
        <translation>La carte {card} ne peut pas monter avant {low}, qu’elle recouvre.</translation>
    </message>
    <message>
        <source>The game is lost even if the {card} goes up.</source>
        <translation>La partie est perdue même si {card} monte.</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low}, which lies beneath the {cover}.</source>
        <translation>{card} ne peut pas monter avant {low}, qui se trouve sous {cover}.</translation>
    </message>
    <message>
        <source>Suppose the {card} goes up.</source>
        <translation>Imaginons&#xa0;: {card} monte sur sa fondation.</translation>
    </message>
    <message>
        <source>Suppose the {card} moves to an empty column.</source>
        <translation>Imaginons&#xa0;: {card} va dans une colonne vide.</translation>
    </message>
    <message>
        <source>Suppose the {card} moves onto the {parent}.</source>
        <translation>Imaginons&#xa0;: {card} va sur {parent}.</translation>
    </message>
    <message>
        <source>Free Aces and Twos first.</source>
        <translation>Libérez d’abord les as et les deux.</translation>
    </message>
    <message>
        <source>Cover the card you will need last.</source>
        <translation>Couvrez la carte qui servira en dernier.</translation>
    </message>
    <message>
        <source>Keep a card that another still needs.</source>
        <translation>Gardez une carte utile à une autre.</translation>
    </message>
    <message>
        <source>Check before you dig.</source>
        <translation>Vérifiez avant de creuser.</translation>
    </message>
    <message>
        <source>The {card} now lies over the {low}, which has to go up before it.</source>
        <translation>{card} recouvre maintenant {low}, qui doit monter d’abord.</translation>
    </message>
    <message>
        <source>The {card} buried the {other}, which had to move out of the way first.</source>
        <translation>{card} a enterré {other}, qu’il fallait d’abord déplacer.</translation>
    </message>
    <message>
        <source>The {card} buried the {low}, which has to go up before the {other}.</source>
        <translation>{card} a enterré {low}, qui doit monter avant {other}.</translation>
    </message>
    <message>
        <source>The {card} blocked the way to the {parent}, leaving the {other} no card to move onto.</source>
        <translation>{card} a barré l’accès à {parent}&#xa0;: plus aucune carte ne peut recevoir {other}.</translation>
    </message>
    <message>
        <source>The {card} blocked the way to the {parent}, which the {other} could have moved onto.</source>
        <translation>{card} a barré l’accès à {parent}, qui aurait pu recevoir {other}.</translation>
    </message>
    <message>
        <source>The {card} filled an empty column that the {other} could have used.</source>
        <translation>{card} a pris une colonne vide qui aurait pu recevoir {other}.</translation>
    </message>
    <message>
        <source>The {card} went up too soon: it was the last free card for the {other} to move onto.</source>
        <translation>La carte {card} est montée trop tôt&#xa0;: c’était la dernière carte libre pouvant recevoir {other}.</translation>
    </message>
    <message>
        <source>The {card} went up too soon: the {other} could have moved onto it.</source>
        <translation>La carte {card} est montée trop tôt&#xa0;: elle aurait pu recevoir {other}.</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}, the last free card for the {other} to move onto.</source>
        <translation>{card} a recouvert {parent}, la dernière carte libre pouvant recevoir {other}.</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}, which the {other} could have moved onto.</source>
        <translation>{card} a recouvert {parent}, qui aurait pu recevoir {other}.</translation>
    </message>
    <message>
        <source>The {card} took the last free place for the {other}.</source>
        <translation>{card} a pris la dernière place libre pour {other}.</translation>
    </message>
    <message>
        <source>Wherever the {other} goes instead, the {low} stays trapped beneath the {card}.</source>
        <translation>Où qu’aille désormais {other}, la carte {low} reste prisonnière sous {card}.</translation>
    </message>
    <message>
        <source>The {low} is trapped beneath the {card}, which can never move.</source>
        <translation>La carte {low} est prisonnière sous {card}, qui ne pourra jamais bouger.</translation>
    </message>
    <message>
        <source>Every card that the {card} could move onto is trapped.</source>
        <translation>Toutes les cartes pouvant recevoir {card} sont prisonnières.</translation>
    </message>
    <message>
        <source>The only card that the {card} could move onto, the {parent}, is trapped.</source>
        <translation>{parent}, la seule carte pouvant recevoir {card}, est prisonnière.</translation>
    </message>
    <message>
        <source>Now the {card} traps the {parent}, so the {other} can never get off the {low}.</source>
        <translation>Désormais, {card} emprisonne {parent}, donc {other} ne pourra jamais libérer {low}.</translation>
    </message>
    <message>
        <source>Now the {card} can never move: it cannot go up before the {low}, which is trapped.</source>
        <translation>La carte {card} ne pourra plus jamais bouger&#xa0;: elle ne peut pas monter avant la carte {low}, qui est prisonnière.</translation>
    </message>
    <message>
        <source>Whatever you play, the {card} or the {other} will be left with nowhere to go.</source>
        <translation>Quoi que vous jouiez, {card} ou {other} n’aura nulle part où aller.</translation>
    </message>
    <message>
        <source>Whatever you play, the {card}, the {second} or the {third} will have nowhere to go.</source>
        <translation>Quoi que vous jouiez, {card}, {second} ou {third} n’aura nulle part où aller.</translation>
    </message>
    <message numerus="yes">
        <source>Whatever you play, %n card(s) will stay in one another&apos;s way.</source>
        <translation>
            <numerusform>Quoi que vous jouiez, %n carte restera bloquée.</numerusform>
            <numerusform>Quoi que vous jouiez, %n cartes continueront de se bloquer entre elles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now the {card} can never move, and the {low} is trapped beneath it.</source>
        <translation>La carte {card} ne pourra plus jamais bouger et emprisonne {low} sous elle.</translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen</source>
        <translation>Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <comment>the kind of program, in the desktop&apos;s menu</comment>
        <translation>Jeu de patience</translation>
    </message>
    <message>
        <source>Play a solitaire with every card face up, and a coach who knows the way</source>
        <translation>Une réussite à cartes découvertes, avec un coach qui connaît le chemin</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;bakers;dozen;</source>
        <extracomment>Words that find the game in the desktop&apos;s search. End each with a semicolon.</extracomment>
        <translation>solitaire;patience;réussite;cartes;treize;douzaine;boulanger;bakers;dozen;</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen game</source>
        <extracomment>The type of a saved game&apos;s file, as a file manager names it.</extracomment>
        <translation>Partie de Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>Solitaire with every card face up</source>
        <extracomment>The game in one line, in a software centre.</extracomment>
        <translation>Une réussite à cartes découvertes</translation>
    </message>
    <message>
        <source>“{text}” is not a deal number: use a whole number from 1 to {last}.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas un numéro de donne&#xa0;: saisissez un nombre entier de 1 à {last}.</translation>
    </message>
    <message>
        <source>There is no deal {number}: deals run from 1 to {last}.</source>
        <translation>La donne {number} n’existe pas&#xa0;: les donnes vont de 1 à {last}.</translation>
    </message>
    <message>
        <source>The {card} is on its foundation, and comes back only by undo.</source>
        <translation>{card} est sur sa fondation et n’en redescend que si vous annulez.</translation>
    </message>
    <message>
        <source>The {card} is covered: only a free card can move.</source>
        <translation>La carte {card} est couverte&#xa0;: seule une carte libre peut bouger.</translation>
    </message>
    <message>
        <source>The {target} is not a free card in another column.</source>
        <translation>{target} n’est pas une carte libre d’une autre colonne.</translation>
    </message>
    <message>
        <source>The {card} cannot go on the {target}: it needs a card one rank higher.</source>
        <translation>{card} ne peut pas aller sur {target}&#xa0;: il lui faut une carte de rang immédiatement supérieur.</translation>
    </message>
    <message>
        <source>No card is higher than the {card}, so it cannot go on another card.</source>
        <translation>Aucune carte ne dépasse {card}, qui ne peut donc aller sur aucune autre.</translation>
    </message>
    <message>
        <source>The {card} belongs on the foundation of its own suit.</source>
        <translation>{card} va sur la fondation de sa propre couleur.</translation>
    </message>
    <message>
        <source>The {card} must wait: its foundation needs the {target} next.</source>
        <translation>{card} doit attendre&#xa0;: il faut d’abord {target} sur sa fondation.</translation>
    </message>
    <message>
        <source>An empty column takes nothing.</source>
        <translation>Une colonne vide n’accepte aucune carte.</translation>
    </message>
    <message>
        <source>An empty column takes only a King.</source>
        <translation>Une colonne vide n’accepte qu’un roi.</translation>
    </message>
    <message>
        <source>There is no such empty column for the {card}.</source>
        <translation>Cette colonne vide n’existe pas&#xa0;: impossible d’y poser {card}.</translation>
    </message>
    <message>
        <source>“{token}” is not a move such as 7H&gt;8S or AS&gt;F.</source>
        <translation>«&#xa0;{token}&#xa0;» n’est pas un coup de la forme 7H&gt;8S ou AS&gt;F.</translation>
    </message>
    <message>
        <source>Move {number}: {cause}</source>
        <extracomment>{cause} is a whole sentence.</extracomment>
        <translation>Coup {number}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Move {number} ({move}) is illegal. {cause}</source>
        <translation>Le coup {number} ({move}) n’est pas permis. {cause}</translation>
    </message>
    <message>
        <source>Line {line}: it is not clear where each column ends. Give each column a line of its own, or put “/” between columns.</source>
        <translation>Ligne {line}&#xa0;: impossible de savoir où finit chaque colonne. Mettez chaque colonne sur sa propre ligne, ou séparez-les par «&#xa0;/&#xa0;».</translation>
    </message>
    <message>
        <source>Line {line}: it is not clear whether each line is a column or a row. Begin each column&apos;s line with a colon, or put “--” above each of {count} columns that lie side by side.</source>
        <translation>Ligne {line}&#xa0;: impossible de savoir si chaque ligne est une colonne ou une rangée. Commencez la ligne de chaque colonne par un deux-points, ou placez «&#xa0;--&#xa0;» au-dessus de chacune des {count} colonnes disposées côte à côte.</translation>
    </message>
    <message>
        <source>Line {line}: the gaps under short columns are lost, so it is not clear which card is in which column. Copy the board again with its spaces.</source>
        <translation>Ligne {line}&#xa0;: les blancs sous les colonnes courtes ont disparu, on ne sait donc plus quelle carte est dans quelle colonne. Copiez de nouveau la position, avec ses espaces.</translation>
    </message>
    <message>
        <source>Line {line}: “{token}” is not a card.</source>
        <translation>Ligne {line}&#xa0;: «&#xa0;{token}&#xa0;» n’est pas une carte.</translation>
    </message>
    <message>
        <source>Line {line}: other columns have a number and a line each, so this one must too.</source>
        <translation>Ligne {line}&#xa0;: les autres colonnes ont chacune un numéro et une ligne&#xa0;; il en faut aussi à celle-ci.</translation>
    </message>
    <message>
        <source>Line {line}: column {column} appears twice; it is also on line {first}.</source>
        <translation>Ligne {line}&#xa0;: la colonne {column} apparaît deux fois&#xa0;; elle figure aussi à la ligne {first}.</translation>
    </message>
    <message>
        <source>No cards were found: this is not a board or a game.</source>
        <translation>Aucune carte trouvée&#xa0;: ce n’est ni une position ni une partie.</translation>
    </message>
    <message>
        <source>Line {line}: too many columns at {card}; {rules} has {count}. Is the rule set right?</source>
        <translation>Ligne {line}&#xa0;: trop de colonnes à partir de la carte {card}&#xa0;; la variante {rules} en a {count}. Est-ce la bonne variante&#xa0;?</translation>
    </message>
    <message>
        <source>Line {line}: {card} appears twice; it is also on line {first}.</source>
        <translation>Ligne {line}&#xa0;: la carte {card} apparaît deux fois&#xa0;; elle figure aussi à la ligne {first}.</translation>
    </message>
    <message>
        <source>{card} is missing: it is in no column, nor on the foundations of line {line}.</source>
        <translation>Il manque la carte {card}&#xa0;: elle n’est ni dans une colonne ni sur les fondations de la ligne {line}.</translation>
    </message>
    <message>
        <source>{card} is missing: it cannot be on its foundation while {lowest} is on line {line}.</source>
        <translation>Il manque la carte {card}&#xa0;: elle ne peut pas être sur sa fondation si {lowest} figure à la ligne {line}.</translation>
    </message>
    <message>
        <source>Line {line}: “{token}” is not a foundation such as H-0 or S-A.</source>
        <translation>Ligne {line}&#xa0;: «&#xa0;{token}&#xa0;» n’est pas une fondation de la forme H-0 ou S-A.</translation>
    </message>
    <message>
        <source>Line {line}: {token} is in a free cell, and this game has none.</source>
        <translation>Ligne {line}&#xa0;: {token} est dans une cellule libre, or ce jeu n’en a pas.</translation>
    </message>
    <message>
        <source>Line {line}: {card} does not line up with the column above it.</source>
        <translation>Ligne {line}&#xa0;: la carte {card} n’est pas alignée sur la colonne du dessus.</translation>
    </message>
    <message>
        <source>This has too many lines to be a board or a game.</source>
        <translation>Il y a trop de lignes pour une position ou une partie.</translation>
    </message>
    <message>
        <source>This is a KPatience saved game, which cannot be opened here, and its deal number means another deal here. Type the columns as text instead, one a line, with the free card last.</source>
        <translation>C’est une sauvegarde de KPatience&#xa0;: elle ne peut pas être ouverte ici, et son numéro y désigne une autre donne. Saisissez plutôt les colonnes en texte, une par ligne, la carte libre en dernier.</translation>
    </message>
    <message>
        <source>This is a Solvitaire JSON file, which cannot be opened here. Write each of its “tableau piles” on a line of its own instead, such as “: KS QS”.</source>
        <extracomment>“tableau piles” is a word of that file format: keep it in English.</extracomment>
        <translation>C’est un fichier JSON de Solvitaire, qui ne peut pas être ouvert ici. Écrivez plutôt chacune de ses «&#xa0;tableau piles&#xa0;» sur sa propre ligne, par exemple «&#xa0;: KS QS&#xa0;».</translation>
    </message>
    <message>
        <source>This is JSON, not a board or a game. If it is data that this game exported, import it instead.</source>
        <translation>C’est du JSON, pas une position ni une partie. S’il s’agit de données exportées par ce jeu, importez-les.</translation>
    </message>
    <message>
        <source>Line {line}: “{name}:” appears twice.</source>
        <translation>Ligne {line}&#xa0;: «&#xa0;{name}:&#xa0;» apparaît deux fois.</translation>
    </message>
    <message>
        <source>Line {line}: moves must follow a “Moves:” line.</source>
        <extracomment>“Moves:” is a word of the file format: keep it in English.</extracomment>
        <translation>Ligne {line}&#xa0;: les coups doivent suivre une ligne «&#xa0;Moves:&#xa0;».</translation>
    </message>
    <message>
        <source>This game file has format version “{version}”; this program reads version {known}.</source>
        <translation>Ce fichier de partie est au format «&#xa0;{version}&#xa0;»&#xa0;; ce programme lit la version {known}.</translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen</source>
        <comment>the rule set, not the program</comment>
        <translation>Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>Good Measure</source>
        <translation>Bonne Mesure</translation>
    </message>
    <message>
        <source>Portuguese Solitaire</source>
        <translation>Solitaire portugais</translation>
    </message>
    <message>
        <source>Spanish Patience</source>
        <translation>Patience espagnole</translation>
    </message>
    <message>
        <source>“{name}” is not a rule set; choose from {ids}.</source>
        <translation>«&#xa0;{name}&#xa0;» n’est pas une variante&#xa0;; choisissez parmi {ids}.</translation>
    </message>
    <message>
        <source>This text names more than one deal. Copy only the result that you want.</source>
        <translation>Ce texte mentionne plusieurs donnes. Ne copiez que le résultat voulu.</translation>
    </message>
    <message>
        <source>{text} is not a day in the calendar.</source>
        <translation>La date {text} n’existe pas dans le calendrier.</translation>
    </message>
    <message>
        <source>The game is already running, but its window does not answer.</source>
        <translation>Le jeu est déjà lancé, mais sa fenêtre ne répond pas.</translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <translation>Ce coup gagne la partie.</translation>
    </message>
    <message>
        <source>That frees the {card} for its foundation.</source>
        <translation>Cela libère {card}, qui peut monter sur sa fondation.</translation>
    </message>
    <message>
        <source>That lets the {card} follow it to the foundation.</source>
        <translation>{card} pourra ainsi monter à son tour.</translation>
    </message>
    <message>
        <source>That digs toward the {card}, which can soon go to its foundation.</source>
        <translation>Cela vous rapproche de la carte {card}, qui pourra bientôt monter.</translation>
    </message>
    <message>
        <source>No card is left that could move onto the {card}.</source>
        <translation>Il ne reste aucune carte qui puisse aller sur {card}.</translation>
    </message>
    <message>
        <source>You can win without moving any more cards onto the {card}.</source>
        <translation>Vous pouvez gagner sans plus rien poser sur {card}.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, so that the {other} can move onto it.</source>
        <translation>Cela libère {card}, qui pourra recevoir {other}.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, so that it can move too.</source>
        <translation>Cela libère {card}, qui pourra bouger à son tour.</translation>
    </message>
    <message>
        <source>That empties a column for the {card}.</source>
        <translation>Cela vide une colonne pour {card}.</translation>
    </message>
    <message>
        <source>That uncovers the {card}.</source>
        <translation>Cela libère {card}.</translation>
    </message>
    <message>
        <source>That empties its column.</source>
        <translation>Cela vide sa colonne.</translation>
    </message>
    <message>
        <source>There is no daily deal for {day}: they run from {first} to {last}.</source>
        <translation>Il n’y a pas de donne du jour pour le {day}&#xa0;: elles vont du {first} au {last}.</translation>
    </message>
    <message>
        <source>Only Baker&apos;s Dozen has a daily deal.</source>
        <translation>Seule la variante Baker&apos;s Dozen a une donne du jour.</translation>
    </message>
    <message>
        <source>The deal for {day} is not out yet.</source>
        <translation>La donne du {day} n’est pas encore disponible.</translation>
    </message>
    <message>
        <source>“{text}” is not a date: write it as YYYY-MM-DD.</source>
        <extracomment>Use your own letters for year, month and day, but keep their order and the hyphens.</extracomment>
        <translation>«&#xa0;{text}&#xa0;» n’est pas une date&#xa0;: écrivez-la sous la forme AAAA-MM-JJ.</translation>
    </message>
    <message>
        <source>The game&apos;s own file {name} is missing. Install the game again.</source>
        <translation>Le fichier {name}, fourni avec le jeu, est introuvable. Réinstallez le jeu.</translation>
    </message>
    <message>
        <source>This data was exported by a newer version. Update to import it.</source>
        <translation>Ces données viennent d’une version plus récente. Mettez le jeu à jour pour les importer.</translation>
    </message>
    <message>
        <source>This is not data exported from this game, or it is damaged.</source>
        <translation>Ces données n’ont pas été exportées par ce jeu, ou sont endommagées.</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Fichier ou dossier introuvable</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Accès refusé</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Opération non autorisée</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>C’est un dossier</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Ce n’est pas un dossier</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>Le fichier existe déjà</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Nom de fichier trop long</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Plus d’espace libre sur le disque</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>Quota de disque dépassé</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Fichier trop volumineux</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Système de fichiers en lecture seule</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Erreur d’entrée-sortie</translation>
    </message>
    <message>
        <source>Not an ordinary file</source>
        <translation>Ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>Cannot read {name}: it is not an ordinary file.</source>
        <translation>Impossible de lire {name}&#xa0;: ce n’est pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>Cannot read {name}: {cause}.</source>
        <extracomment>{name} is a file, and {cause} is such as &quot;Permission denied&quot;.</extracomment>
        <translation>Impossible de lire {name}. {cause}.</translation>
    </message>
    <message>
        <source>Cannot read {name}: nothing is writing to it.</source>
        <translation>Impossible de lire {name}&#xa0;: aucun programme n’y écrit.</translation>
    </message>
    <message>
        <source>This is too large to open: over {size} MB.</source>
        <translation>Trop volumineux pour être ouvert&#xa0;: plus de {size}&#xa0;Mo.</translation>
    </message>
    <message>
        <source>Ace of {suit}</source>
        <extracomment>Each rank&apos;s name is spoken by a screen reader, alone or in place of a sentence&apos;s {card}.</extracomment>
        <translation>as de {suit}</translation>
    </message>
    <message>
        <source>2 of {suit}</source>
        <translation>2 de {suit}</translation>
    </message>
    <message>
        <source>3 of {suit}</source>
        <translation>3 de {suit}</translation>
    </message>
    <message>
        <source>4 of {suit}</source>
        <translation>4 de {suit}</translation>
    </message>
    <message>
        <source>5 of {suit}</source>
        <translation>5 de {suit}</translation>
    </message>
    <message>
        <source>6 of {suit}</source>
        <translation>6 de {suit}</translation>
    </message>
    <message>
        <source>7 of {suit}</source>
        <translation>7 de {suit}</translation>
    </message>
    <message>
        <source>8 of {suit}</source>
        <translation>8 de {suit}</translation>
    </message>
    <message>
        <source>9 of {suit}</source>
        <translation>9 de {suit}</translation>
    </message>
    <message>
        <source>10 of {suit}</source>
        <translation>10 de {suit}</translation>
    </message>
    <message>
        <source>Jack of {suit}</source>
        <translation>valet de {suit}</translation>
    </message>
    <message>
        <source>Queen of {suit}</source>
        <translation>dame de {suit}</translation>
    </message>
    <message>
        <source>King of {suit}</source>
        <translation>roi de {suit}</translation>
    </message>
    <message>
        <source>Clubs</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>trèfle</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>carreau</translation>
    </message>
    <message>
        <source>Hearts</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>cœur</translation>
    </message>
    <message>
        <source>Spades</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>pique</translation>
    </message>
    <message>
        <source>Clubs foundation</source>
        <translation>Fondation de trèfle</translation>
    </message>
    <message>
        <source>Diamonds foundation</source>
        <translation>Fondation de carreau</translation>
    </message>
    <message>
        <source>Hearts foundation</source>
        <translation>Fondation de cœur</translation>
    </message>
    <message>
        <source>Spades foundation</source>
        <translation>Fondation de pique</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Colonne {number}</translation>
    </message>
    <message>
        <source>{pile}: empty</source>
        <extracomment>{pile} is &quot;Column 3&quot; or &quot;Clubs foundation&quot;.</extracomment>
        <translation>{pile}&#xa0;: vide</translation>
    </message>
    <message>
        <source>{pile}: {card}, covering {cards}</source>
        <extracomment>&quot;Column 3: 5 of Clubs, covering Ace of Hearts, 9 of Spades&quot;. The names are not declined.</extracomment>
        <translation>{pile}&#xa0;: {card}, qui couvre {cards}</translation>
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
        <translation>Annuler</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <extracomment>This and the following stand in a line such as &quot;Hard · 2 hints · 5 undos&quot;.</extracomment>
        <translation>
            <numerusform>%n annulation</numerusform>
            <numerusform>%n annulations</numerusform>
        </translation>
    </message>
    <message>
        <source>par {par}</source>
        <extracomment>As in golf: the number of moves in a short win of the deal.</extracomment>
        <translation>objectif {par}</translation>
    </message>
    <message>
        <source>no help</source>
        <translation>sans aide</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n indice</numerusform>
            <numerusform>%n indices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s)</source>
        <extracomment>A use of &quot;Can I still win?&quot;.</extracomment>
        <translation>
            <numerusform>%n vérification</numerusform>
            <numerusform>%n vérifications</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rewind(s)</source>
        <translation>
            <numerusform>%n rembobinage</numerusform>
            <numerusform>%n rembobinages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n review(s)</source>
        <translation>
            <numerusform>%n analyse</numerusform>
            <numerusform>%n analyses</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>avec aide</translation>
    </message>
    <message>
        <source>{card} to its foundation</source>
        <extracomment>This and the next two name a move, alone or in a list. A card shows as 8♥.</extracomment>
        <translation>{card} sur sa fondation</translation>
    </message>
    <message>
        <source>{card} to an empty column</source>
        <translation>{card} dans une colonne vide</translation>
    </message>
    <message>
        <source>{card} onto {target}</source>
        <translation>{card} sur {target}</translation>
    </message>
    <message>
        <source>{phrase}.</source>
        <extracomment>A move (&quot;8♥ onto 9♣&quot;) or a game&apos;s name as a sentence of its own. Only the stop can change.</extracomment>
        <translation>{phrase}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily deal #{number}</source>
        <translation>Donne du jour n°&#xa0;{number}</translation>
    </message>
    <message>
        <source>Deal #{number}</source>
        <translation>Donne n°&#xa0;{number}</translation>
    </message>
    <message>
        <source>Opened board</source>
        <comment>a game from a file</comment>
        <translation>Position chargée</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Casse-tête</translation>
    </message>
    <message>
        <source>Practice: {deal}</source>
        <extracomment>{deal} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>Entraînement&#xa0;: {deal}</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a deal is.</extracomment>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyenne</translation>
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
        <translation>{name}&#xa0;: {value}</translation>
    </message>
    <message numerus="yes">
        <source>This game will count as a loss, and end your streak of %n win(s).</source>
        <translation>
            <numerusform>Cette partie comptera comme une défaite et mettra fin à votre série de %n victoire.</numerusform>
            <numerusform>Cette partie comptera comme une défaite et mettra fin à votre série de %n victoires.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game will count as a loss.</source>
        <translation>Cette partie comptera comme une défaite.</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>the verdict on the game in progress</comment>
        <translation>Gagnable</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>the verdict on the game in progress: it cannot be won</comment>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Not sure</source>
        <comment>the verdict on the game in progress</comment>
        <translation>Incertain</translation>
    </message>
    <message>
        <source>The next daily deal is in {hours} h {minutes} min.</source>
        <translation>Prochaine donne du jour dans {hours}&#xa0;h {minutes}&#xa0;min.</translation>
    </message>
    <message>
        <source>The classic deck is in use instead.</source>
        <translation>Le jeu de cartes classique le remplace.</translation>
    </message>
    <message>
        <source>That deck cannot be used.</source>
        <translation>Ce jeu de cartes est inutilisable.</translation>
    </message>
    <message>
        <source>Looking for the last winnable position…</source>
        <translation>Recherche de la dernière position gagnable…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>This game is lost. A move that is left: {move}.</source>
        <translation>Cette partie est perdue. Un coup encore possible&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>Unproved, by rule of thumb: {move}.</source>
        <translation>À vue de nez, sans garantie&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>This game is lost. This only goes in circles: {move}.</source>
        <translation>Cette partie est perdue. Ce coup ne fait que tourner en rond&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>This game is lost: no move is left.</source>
        <translation>Cette partie est perdue&#xa0;: il ne reste aucun coup.</translation>
    </message>
    <message>
        <source>{key} plays it.</source>
        <extracomment>{key} is a key of the keyboard; &quot;it&quot; is the hinted move.</extracomment>
        <translation>{key} pour le jouer.</translation>
    </message>
    <message>
        <source>Yes: this game can still be won.</source>
        <translation>Oui&#xa0;: cette partie peut encore être gagnée.</translation>
    </message>
    <message>
        <source>No: this game can no longer be won.</source>
        <translation>Non&#xa0;: cette partie ne peut plus être gagnée.</translation>
    </message>
    <message>
        <source>Not sure: the solver found no win, and no proof of a loss.</source>
        <translation>Incertain&#xa0;: le solveur n’a trouvé ni victoire ni preuve de défaite.</translation>
    </message>
    <message>
        <source>This deal could not be won from the start.</source>
        <translation>Cette donne était impossible à gagner dès le départ.</translation>
    </message>
    <message>
        <source>Not sure: no earlier position was proved winnable.</source>
        <translation>Incertain&#xa0;: aucune position antérieure n’a pu être prouvée gagnable.</translation>
    </message>
    <message>
        <source>No need to rewind: this game can still be won.</source>
        <translation>Inutile de rembobiner&#xa0;: cette partie peut encore être gagnée.</translation>
    </message>
    <message numerus="yes">
        <source>Went back %n move(s). From here the game can be won.</source>
        <translation>
            <numerusform>Retour de %n coup en arrière. D’ici, la partie peut être gagnée.</numerusform>
            <numerusform>Retour de %n coups en arrière. D’ici, la partie peut être gagnée.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}.</source>
        <translation>Le fichier endommagé est conservé sous le nom {path}.</translation>
    </message>
    <message>
        <source>Your data is from a newer version of the game.</source>
        <translation>Vos données viennent d’une version plus récente du jeu.</translation>
    </message>
    <message>
        <source>You can play, but nothing will be saved, so that {path} stays as it is.</source>
        <translation>Vous pouvez jouer, mais rien ne sera enregistré, afin de ne pas modifier {path}.</translation>
    </message>
    <message>
        <source>Some of your data could not be read.</source>
        <translation>Certaines de vos données n’ont pas pu être lues.</translation>
    </message>
    <message>
        <source>You can play, but nothing will be saved until {path} can be read at start.</source>
        <translation>Vous pouvez jouer, mais rien ne sera enregistré tant que {path} restera illisible au démarrage.</translation>
    </message>
    <message>
        <source>Your saved game was damaged, so here is a new deal.</source>
        <translation>Votre partie enregistrée était endommagée&#xa0;: voici une nouvelle donne.</translation>
    </message>
    <message>
        <source>Your saved game was damaged, and has been restored.</source>
        <translation>Votre partie enregistrée était endommagée et a été restaurée.</translation>
    </message>
    <message>
        <source>Your settings were damaged. Those that could be read are in use.</source>
        <translation>Vos préférences étaient endommagées. Celles qui ont pu être lues sont appliquées.</translation>
    </message>
    <message>
        <source>Your statistics were damaged, and have been rebuilt from your history.</source>
        <translation>Vos statistiques étaient endommagées et ont été recalculées d’après votre historique.</translation>
    </message>
    <message>
        <source>Your history was damaged. Every game that could be read has been kept.</source>
        <translation>Votre historique était endommagé. Toutes les parties lisibles ont été conservées.</translation>
    </message>
    <message>
        <source>Your history of past games is missing.</source>
        <translation>L’historique de vos parties est introuvable.</translation>
    </message>
    <message>
        <source>Your statistics are safe, and a new history starts at {path}.</source>
        <translation>Vos statistiques sont intactes, et un nouvel historique commence dans {path}.</translation>
    </message>
    <message>
        <source>Your history was damaged or missing, and has been restored.</source>
        <translation>Votre historique était endommagé ou introuvable, et a été restauré.</translation>
    </message>
    <message>
        <source>No game was lost.</source>
        <translation>Aucune partie n’a disparu.</translation>
    </message>
    <message>
        <source>Your best results were damaged, and have been rebuilt from your history.</source>
        <translation>Vos records étaient endommagés et ont été recalculés d’après votre historique.</translation>
    </message>
    <message>
        <source>Your puzzle progress was damaged. All that could be read has been kept.</source>
        <translation>Votre progression dans les casse-têtes était endommagée. Tout ce qui était lisible a été conservé.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>L’enregistrement fonctionne de nouveau.</translation>
    </message>
    <message>
        <source>{cause}: {path}

You can play on. Saving resumes as soon as it can.</source>
        <translation>{cause}&#xa0;: {path}

Vous pouvez continuer à jouer. L’enregistrement reprendra dès que possible.</translation>
    </message>
    <message>
        <source>Your game cannot be saved just now.</source>
        <translation>Impossible d’enregistrer votre partie pour le moment.</translation>
    </message>
    <message>
        <source>Start a new game?</source>
        <translation>Commencer une nouvelle partie&#xa0;?</translation>
    </message>
    <message>
        <source>Start a new game of {rules}?</source>
        <translation>Commencer une nouvelle partie de {rules}&#xa0;?</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>You are playing that deal now.</source>
        <translation>Vous jouez déjà cette donne.</translation>
    </message>
    <message>
        <source>Play today&apos;s deal?</source>
        <translation>Jouer la donne du jour&#xa0;?</translation>
    </message>
    <message>
        <source>Play that day&apos;s deal?</source>
        <translation>Jouer la donne de ce jour-là&#xa0;?</translation>
    </message>
    <message>
        <source>Play deal #{number}?</source>
        <translation>Jouer la donne n°&#xa0;{number}&#xa0;?</translation>
    </message>
    <message>
        <source>Play deal #{number} of {rules}?</source>
        <translation>Jouer la donne n°&#xa0;{number} de {rules}&#xa0;?</translation>
    </message>
    <message>
        <source>Practise this deal?</source>
        <translation>S’entraîner sur cette donne&#xa0;?</translation>
    </message>
    <message>
        <source>Open this game?</source>
        <translation>Ouvrir cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>to play a game</comment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Leaving this game does not count as a loss.</source>
        <translation>Quitter cette partie ne compte pas comme une défaite.</translation>
    </message>
    <message>
        <source>This game will wait for you, with its clock stopped.</source>
        <translation>Cette partie vous attendra, chrono arrêté.</translation>
    </message>
    <message>
        <source>Another game is waiting: {name}.</source>
        <extracomment>{name} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>Une autre partie vous attend&#xa0;: {name}.</translation>
    </message>
    <message>
        <source>It will count as a loss.</source>
        <translation>Elle comptera comme une défaite.</translation>
    </message>
    <message numerus="yes">
        <source>That ends your streak of %n win(s).</source>
        <translation>
            <numerusform>Cela mettra fin à votre série de %n victoire.</numerusform>
            <numerusform>Cela mettra fin à votre série de %n victoires.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>La reprendre</translation>
    </message>
    <message>
        <source>You can play on; your game is saved after every move.

{error}

The details are in {path}.</source>
        <translation>Vous pouvez continuer à jouer&#xa0;: votre partie est enregistrée après chaque coup.

{error}

Les détails sont dans {path}.</translation>
    </message>
    <message>
        <source>Something went wrong.</source>
        <translation>Une erreur s’est produite.</translation>
    </message>
    <message>
        <source>Nothing to auto-finish: no free card is next on its foundation.</source>
        <translation>Rien à monter&#xa0;: aucune carte libre n’est attendue sur sa fondation.</translation>
    </message>
    <message>
        <source>Auto-finish keeps the {card}: the {lower} may need it.</source>
        <translation>La montée auto garde {card}&#xa0;: {lower} pourrait en avoir besoin.</translation>
    </message>
    <message>
        <source>The position is copied.</source>
        <translation>Position copiée.</translation>
    </message>
    <message>
        <source>Games and boards (*.bdgame *.board *.txt);;All files (*)</source>
        <extracomment>A file filter: keep the patterns in brackets, and the two semicolons.</extracomment>
        <translation>Parties et positions (*.bdgame *.board *.txt);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Open a board or game</source>
        <translation>Ouvrir une position ou une partie</translation>
    </message>
    <message>
        <source>The file could not be saved.</source>
        <translation>Impossible d’enregistrer le fichier.</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Enregistré sous {name}.</translation>
    </message>
    <message>
        <source>Save this game</source>
        <translation>Enregistrer cette partie</translation>
    </message>
    <message>
        <source>Games (*.bdgame)</source>
        <translation>Parties (*.bdgame)</translation>
    </message>
    <message>
        <source>{cause}

Your game is unchanged.</source>
        <translation>{cause}

Votre partie n’a pas changé.</translation>
    </message>
    <message>
        <source>That cannot be played.</source>
        <translation>Ce contenu n’est pas jouable.</translation>
    </message>
    <message>
        <source>Export all my data</source>
        <translation>Exporter toutes mes données</translation>
    </message>
    <message>
        <source>Exported data (*.json)</source>
        <translation>Données exportées (*.json)</translation>
    </message>
    <message>
        <source>Export the history as CSV</source>
        <translation>Exporter l’historique en CSV</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Feuilles de calcul (*.csv)</translation>
    </message>
    <message>
        <source>Exported data (*.json);;All files (*)</source>
        <extracomment>A file filter: keep the patterns in brackets, and the two semicolons.</extracomment>
        <translation>Données exportées (*.json);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Import data</source>
        <translation>Importer des données</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportation…</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Rien n’a été importé.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importation…</translation>
    </message>
    <message>
        <source>Go on with the imported game in progress?</source>
        <translation>Reprendre la partie en cours importée&#xa0;?</translation>
    </message>
    <message>
        <source>Imported. Games new to your history: {count}.</source>
        <translation>Importation terminée. Parties ajoutées à votre historique&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>This game can no longer be won.</source>
        <translation>Cette partie ne peut plus être gagnée.</translation>
    </message>
    <message>
        <source>Enter plays it.</source>
        <extracomment>The Enter key makes the move that is shown.</extracomment>
        <translation>Entrée pour le jouer.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Tip: {tip}</source>
        <translation>Conseil&#xa0;: {tip}</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>Et si…</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>a button: the next choice</comment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Other moves</source>
        <translation>Autres coups</translation>
    </message>
    <message>
        <source>Here you played the losing move: {move}.</source>
        <translation>Ici, vous avez joué le coup perdant&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>Choice {number} of {count}.</source>
        <translation>Choix {number} sur {count}.</translation>
    </message>
    <message>
        <source>Played first: {moves}.</source>
        <extracomment>{moves} lists the moves that lead to the position on show.</extracomment>
        <translation>Joué d’abord&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>Show a better move</source>
        <translation>Voir un meilleur coup</translation>
    </message>
    <message>
        <source>The solver found no better move in time.</source>
        <translation>Le solveur n’a pas trouvé de meilleur coup à temps.</translation>
    </message>
    <message>
        <source>Move {number} lost the game.</source>
        <translation>Le coup {number} a fait perdre la partie.</translation>
    </message>
    <message>
        <source>Move {number} lost the game: {move}.</source>
        <translation>Le coup {number} a fait perdre la partie&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>From here the game cannot be won.</source>
        <translation>D’ici, la partie ne peut pas être gagnée.</translation>
    </message>
    <message>
        <source>Also losing: {moves}.</source>
        <translation>Autres coups perdants&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>Every other move was safe.</source>
        <translation>Tous les autres coups étaient sûrs.</translation>
    </message>
    <message>
        <source>Safe: {moves}.</source>
        <extracomment>{moves} lists moves after which the game can still be won.</extracomment>
        <translation>Sans risque&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>Not sure: {moves}.</source>
        <translation>Incertain&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>Cards with a padlock are stuck: point at one, or press ↓, to see why.</source>
        <translation>Les cartes à cadenas sont bloquées&#xa0;: survolez-en une, ou appuyez sur ↓, pour voir pourquoi.</translation>
    </message>
    <message>
        <source>No short reason was found.</source>
        <translation>Aucune explication simple n’a été trouvée.</translation>
    </message>
    <message>
        <source>Back to the game.</source>
        <translation>Retour à la partie.</translation>
    </message>
    <message>
        <source>Restart</source>
        <comment>a noun: the step that went back to the first move</comment>
        <translation>Retour au début</translation>
    </message>
    <message>
        <source>Undone: {moves}.</source>
        <translation>Annulé&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>Picked up the {card}. It can go to: {piles}.</source>
        <translation>En main&#xa0;: {card}. Places possibles&#xa0;: {piles}.</translation>
    </message>
    <message>
        <source>Picked up the {card}. It has nowhere to go.</source>
        <translation>En main&#xa0;: {card}. Aucune place possible.</translation>
    </message>
    <message>
        <source>Losing: {moves}.</source>
        <extracomment>{moves} lists moves that would lose the game.</extracomment>
        <translation>Coups perdants&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>Put back.</source>
        <extracomment>The card that was picked up is back where it was.</extracomment>
        <translation>Carte reposée.</translation>
    </message>
    <message>
        <source>Paused. The clock is stopped.</source>
        <translation>En pause. Le chrono est arrêté.</translation>
    </message>
    <message>
        <source>Press {key} to go on.</source>
        <translation>Appuyez sur {key} pour reprendre.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Click or tap to go on</source>
        <translation>Cliquez ou touchez pour reprendre</translation>
    </message>
    <message>
        <source>All cards are up</source>
        <extracomment>A headline: every card is on its foundation.</extracomment>
        <translation>Toutes les cartes sont montées</translation>
    </message>
    <message>
        <source>This game was won.</source>
        <translation>Cette partie a été gagnée.</translation>
    </message>
    <message>
        <source>This game is over, and no longer counts.</source>
        <translation>Cette partie est terminée et ne compte plus.</translation>
    </message>
    <message>
        <source>All cards are up, but this game counted as a loss.</source>
        <translation>Toutes les cartes sont montées, mais cette partie a compté comme une défaite.</translation>
    </message>
    <message>
        <source>Dead end: no move is left.</source>
        <translation>Impasse&#xa0;: il ne reste aucun coup.</translation>
    </message>
    <message>
        <source>Dead end: the only moves go in circles.</source>
        <translation>Impasse&#xa0;: les seuls coups possibles tournent en rond.</translation>
    </message>
    <message>
        <source>Every card can now go to its foundation.</source>
        <translation>Toutes les cartes peuvent maintenant monter.</translation>
    </message>
    <message>
        <source>Drag an uncovered card onto any card one rank higher. Build each suit up from its Ace on the foundations.</source>
        <translation>Faites glisser une carte non couverte sur une carte de rang immédiatement supérieur. Montez chaque couleur sur sa fondation, en partant de l’as.</translation>
    </message>
    <message>
        <source>Practice: it does not count.</source>
        <translation>Entraînement&#xa0;: cette partie ne compte pas.</translation>
    </message>
    <message>
        <source>The daily deal for {day}.</source>
        <translation>Donne du {day}.</translation>
    </message>
    <message>
        <source>Your best on this deal: {best}.</source>
        <extracomment>{best} is such as &quot;71 moves · 3:07&quot;.</extracomment>
        <translation>Votre record sur cette donne&#xa0;: {best}.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>You beat par!</source>
        <translation>Objectif battu&#xa0;!</translation>
    </message>
    <message>
        <source>You matched par!</source>
        <translation>Objectif atteint&#xa0;!</translation>
    </message>
    <message>
        <source>Your fewest moves on this deal</source>
        <translation>Votre record de coups sur cette donne</translation>
    </message>
    <message>
        <source>Your best time</source>
        <translation>Votre meilleur temps</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n victoire d’affilée</numerusform>
            <numerusform>%n victoires d’affilée</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %n day(s)</source>
        <extracomment>Days in a row on which the daily deal was won.</extracomment>
        <translation>
            <numerusform>Série quotidienne&#xa0;: %n jour</numerusform>
            <numerusform>Série quotidienne&#xa0;: %n jours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won in {time}, with %n move(s).</source>
        <extracomment>{time} is such as 3:07.</extracomment>
        <translation>
            <numerusform>Vous avez gagné en {time} et %n coup.</numerusform>
            <numerusform>Vous avez gagné en {time} et %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Today&apos;s deal is ready.</source>
        <translation>La donne du jour vous attend.</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>Début de la partie.</translation>
    </message>
    <message>
        <source>Move {number} of {count}: {move}.</source>
        <translation>Coup {number} sur {count}&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation>La partie est gagnée.</translation>
    </message>
    <message>
        <source>It can be won from here.</source>
        <translation>D’ici, on peut gagner.</translation>
    </message>
    <message>
        <source>It cannot be won from here.</source>
        <translation>D’ici, on ne peut pas gagner.</translation>
    </message>
    <message>
        <source>Not sure whether it can be won from here.</source>
        <translation>On ne sait pas si cette position est gagnable.</translation>
    </message>
    <message>
        <source>Asking the coach counts as help.</source>
        <translation>Poser cette question compte comme une aide.</translation>
    </message>
    <message>
        <source>From here you once went wrong, and then went back.</source>
        <translation>Ici, vous avez fait fausse route avant de revenir en arrière.</translation>
    </message>
    <message>
        <source>No move of this game was a losing one.</source>
        <translation>Aucun coup de cette partie n’était perdant.</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Voir pourquoi</translation>
    </message>
    <message>
        <source>Mistake {number} of {count}.</source>
        <translation>Erreur {number} sur {count}.</translation>
    </message>
    <message>
        <source>You took this move back.</source>
        <translation>Vous avez annulé ce coup.</translation>
    </message>
    <message>
        <source>Finish this game or today&apos;s deal first.</source>
        <translation>Terminez d’abord cette partie ou la donne du jour.</translation>
    </message>
    <message>
        <source>Won: {score}</source>
        <extracomment>{score} is such as &quot;3:07 · 71 moves&quot;. The player sends this line to a friend.</extracomment>
        <translation>Victoire&#xa0;: {score}</translation>
    </message>
    <message>
        <source>Not won</source>
        <translation>Pas de victoire</translation>
    </message>
    <message>
        <source>a repeat</source>
        <extracomment>Said of a game whose deal had been won or watched before.</extracomment>
        <translation>donne déjà vue</translation>
    </message>
    <message>
        <source>Your result is copied. A friend can paste it to play this deal.</source>
        <translation>Résultat copié. Vos amis peuvent le coller dans le jeu pour jouer cette donne.</translation>
    </message>
    <message>
        <source>Repairing your history…</source>
        <translation>Réparation de votre historique…</translation>
    </message>
    <message>
        <source>Watch</source>
        <comment>a button: see the solution played</comment>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Watch the solution?</source>
        <translation>Voir la solution&#xa0;?</translation>
    </message>
    <message>
        <source>The solver knows no win for this deal. The game goes on.</source>
        <translation>Le solveur ne connaît pas de solution à cette donne. La partie continue.</translation>
    </message>
    <message>
        <source>Your game could last be won here, so the solution starts here.</source>
        <translation>C’est la dernière position gagnable de votre partie&#xa0;: la solution part donc d’ici.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {qt} and PySide6 under the GNU LGPL, version 3.</source>
        <translation>Logiciel libre sous licence MIT. Il utilise Qt {qt} et PySide6, sous licence GNU LGPL version 3.</translation>
    </message>
    <message>
        <source>The translations were made by an AI model, and await review by native speakers.</source>
        <translation>Les traductions ont été faites par un modèle d’IA et attendent d’être relues par des locuteurs natifs.</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Version {version}</translation>
    </message>
    <message>
        <source>It uses no network: your games stay on this device.</source>
        <translation>Le jeu n’utilise pas le réseau&#xa0;: vos parties restent sur cet appareil.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Won on the day</source>
        <translation>Gagnée le jour même</translation>
    </message>
    <message>
        <source>Won later</source>
        <translation>Gagnée plus tard</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a day&apos;s deal, played but not won</comment>
        <translation>Tentée</translation>
    </message>
    <message>
        <source>Not played</source>
        <comment>a day&apos;s deal</comment>
        <translation>Non jouée</translation>
    </message>
    <message>
        <source>Won this month: {won} of {days}</source>
        <translation>Gagnées dans le mois&#xa0;: {won} sur {days}</translation>
    </message>
    <message>
        <source>Daily streak: {days}</source>
        <extracomment>Days in a row whose deal was won on the day.</extracomment>
        <translation>Série quotidienne&#xa0;: {days}</translation>
    </message>
    <message>
        <source>Best streak: {days}</source>
        <translation>Meilleure série&#xa0;: {days}</translation>
    </message>
    <message>
        <source>Beside a day: moves over par, and time</source>
        <extracomment>Explains the two small figures beside a day, such as &quot;+3&quot; and &quot;4:12&quot;.</extracomment>
        <translation>À côté du jour&#xa0;: coups au-delà de l’objectif, et temps</translation>
    </message>
    <message>
        <source>Daily calendar</source>
        <translation>Calendrier des donnes</translation>
    </message>
    <message>
        <source>Month complete</source>
        <extracomment>Said of a month in which every day&apos;s deal is won.</extracomment>
        <translation>Mois complet</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Jours</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation>Évolution du taux de réussite</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Pas encore de partie</translation>
    </message>
    <message>
        <source>{rate} after game {number}</source>
        <translation>{rate} après la partie {number}</translation>
    </message>
    <message>
        <source>Par is the number of moves in a short win. Win a game to compare.</source>
        <translation>L’objectif est le nombre de coups d’une solution courte. Gagnez une partie pour comparer.</translation>
    </message>
    <message>
        <source>Moves over par</source>
        <translation>Coups au-delà de l’objectif</translation>
    </message>
    <message>
        <source>Winning times, in minutes</source>
        <translation>Durée des victoires, en minutes</translation>
    </message>
    <message>
        <source>No wins yet</source>
        <translation>Pas encore de victoire</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in {minutes} min</source>
        <extracomment>A bar of the chart: wins that took this many whole minutes.</extracomment>
        <translation>
            <numerusform>%n victoire en {minutes}&#xa0;min</numerusform>
            <numerusform>%n victoires en {minutes}&#xa0;min</numerusform>
        </translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>difficulty</comment>
        <translation>Indifférente</translation>
    </message>
    <message>
        <source>Drag</source>
        <comment>a gesture</comment>
        <translation>Glisser-déposer</translation>
    </message>
    <message>
        <source>Lift a covered card into full view.</source>
        <translation>Soulever une carte couverte pour la voir en entier.</translation>
    </message>
    <message>
        <source>Move the cursor over the piles.</source>
        <translation>Déplacer le curseur sur les piles.</translation>
    </message>
    <message>
        <source>Pick up a card or put it down, or play the hint.</source>
        <translation>Prendre ou poser une carte, ou jouer le coup de l’indice.</translation>
    </message>
    <message>
        <source>Jump to the next place that the held card can go.</source>
        <translation>Passer à la prochaine place possible pour la carte en main.</translation>
    </message>
    <message>
        <source>Undo and redo, as far as you like.</source>
        <translation>Annuler et rétablir, sans limite.</translation>
    </message>
    <message>
        <source>Send the card to its foundation, or else to the most sensible column.</source>
        <translation>Envoyer la carte sur sa fondation, ou à défaut dans la colonne la plus judicieuse.</translation>
    </message>
    <message>
        <source>Move a free card.</source>
        <translation>Déplacer une carte libre.</translation>
    </message>
    <message>
        <source>Click or tap</source>
        <translation>Clic ou appui</translation>
    </message>
    <message>
        <source>Pick up a free card, then choose where to put it down.</source>
        <translation>Prendre une carte libre, puis choisir où la poser.</translation>
    </message>
    <message>
        <source>Double-click or double-tap</source>
        <translation>Double-clic ou double appui</translation>
    </message>
    <message>
        <source>Hold the right button, or touch and hold</source>
        <translation>Clic droit maintenu ou appui long</translation>
    </message>
    <message>
        <source>Auto-finish: send up every card that no other can need.</source>
        <translation>Montée auto&#xa0;: monter toutes les cartes dont aucune autre ne peut avoir besoin.</translation>
    </message>
    <message>
        <source>Hint: show a move that leads to a win.</source>
        <translation>Indice&#xa0;: montrer un coup qui mène à la victoire.</translation>
    </message>
    <message>
        <source>Ask whether the game can still be won. If not, you can rewind.</source>
        <translation>Demander si la partie est encore gagnable. Sinon, vous pouvez rembobiner.</translation>
    </message>
    <message>
        <source>Ask why the game is lost, and see the cards that are stuck.</source>
        <translation>Demander pourquoi la partie est perdue, et voir les cartes bloquées.</translation>
    </message>
    <message>
        <source>Play today&apos;s deal, or go back to your other game.</source>
        <translation>Jouer la donne du jour, ou reprendre votre autre partie.</translation>
    </message>
    <message>
        <source>Put the card back, or leave a review or full screen.</source>
        <translation>Reposer la carte, ou quitter l’analyse ou le plein écran.</translation>
    </message>
    <message>
        <source>New game, pause, and full screen.</source>
        <translation>Nouvelle partie, pause et plein écran.</translation>
    </message>
    <message>
        <source>Open the menu.</source>
        <translation>Ouvrir le menu.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>a tab: advice on how to win</comment>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>Controls</source>
        <comment>a tab: the mouse and the keys</comment>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Souris ou écran tactile</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Restart now</source>
        <extracomment>A button that closes the program and opens it again, in the language just chosen.</extracomment>
        <translation>Redémarrer le jeu</translation>
    </message>
    <message>
        <source>The language changes at the next start. Your game is kept.</source>
        <translation>La langue changera au prochain démarrage. Votre partie est conservée.</translation>
    </message>
    <message>
        <source>A suit cannot go up without them, so uncover them before anything else.</source>
        <translation>Sans eux, une couleur ne peut pas monter&#xa0;: dégagez-les avant tout le reste.</translation>
    </message>
    <message>
        <source>When a card has two places to go, choose the suit whose foundation is lowest, with no low card behind it. Here the 9♣ covers only a King.</source>
        <translation>Quand une carte a deux places possibles, choisissez la couleur dont la fondation est la plus basse, sans petite carte en dessous. Ici, le 9♣ ne couvre qu’un roi.</translation>
    </message>
    <message>
        <source>A card that goes up does not come back. Even if the 6♠ could go to its foundation, the 5♦ needs it first, to get off the 2♣.</source>
        <translation>Une carte montée ne redescend pas. Même si le 6♠ pouvait aller sur sa fondation, le 5♦ en a d’abord besoin pour libérer le 2♣.</translation>
    </message>
    <message>
        <source>Every card in the way needs its own place to go. To uncover the A♦ you need a free Ten and then a free Five. If one is missing, wait.</source>
        <translation>Chaque carte qui gêne a besoin de sa propre place. Pour dégager l’A♦, il faut un dix libre, puis un cinq libre. S’il en manque un, attendez.</translation>
    </message>
    <message>
        <source>How it differs from Baker&apos;s Dozen</source>
        <translation>Ce qui change par rapport à Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>The same as in Baker&apos;s Dozen</source>
        <translation>Comme dans Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>Par is the number of moves in a short win that the game has found for the deal. It is something to aim for, and it can sometimes be beaten.</source>
        <translation>L’objectif est le nombre de coups d’une solution courte que le jeu a trouvée pour la donne. C’est un score à viser, qu’on peut parfois battre.</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>as in golf: the moves in a short win</comment>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Move all 52 cards to the foundations: four piles, one for each suit. Cards go up to them in order, from Ace to King.</source>
        <translation>Placez les 52 cartes sur les fondations&#xa0;: quatre piles, une par couleur (trèfle, carreau, cœur, pique). Les cartes y montent dans l’ordre, de l’as au roi.</translation>
    </message>
    <message>
        <source>A card is free when no other covers it. Move one free card at a time, to its foundation or onto a free card of any suit that is one rank higher, such as a Seven onto an Eight.</source>
        <translation>Une carte est libre quand aucune autre ne la couvre. Déplacez une carte libre à la fois, sur sa fondation ou sur une carte libre de rang immédiatement supérieur, quelle que soit sa couleur&#xa0;: un sept sur un huit, par exemple.</translation>
    </message>
    <message numerus="yes">
        <source>The game starts with %n Ace(s) already on the foundations, the piles where each suit is collected.</source>
        <translation>
            <numerusform>La partie commence avec %n as déjà sur les fondations, les piles où l’on réunit chaque couleur.</numerusform>
            <numerusform>La partie commence avec %n as déjà sur les fondations, les piles où l’on réunit chaque couleur.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are dealt face up into {columns} columns of {cards}. Nothing is hidden.</source>
        <translation>Les cartes sont distribuées face visible en {columns} colonnes de {cards}. Rien n’est caché.</translation>
    </message>
    <message>
        <source>The Kings</source>
        <translation>Les rois</translation>
    </message>
    <message>
        <source>In the columns, a King cannot move onto any card, not even an Ace.</source>
        <translation>Dans les colonnes, un roi ne peut aller sur aucune carte, pas même sur un as.</translation>
    </message>
    <message>
        <source>To keep it out of the way, the deal slides it behind the rest of its column.</source>
        <translation>Pour qu’il ne gêne pas, il est glissé sous les autres cartes de sa colonne lors de la donne.</translation>
    </message>
    <message>
        <source>Kings are left where they are dealt, so they may cover other cards.</source>
        <translation>Les rois restent là où ils tombent, et peuvent donc couvrir d’autres cartes.</translation>
    </message>
    <message>
        <source>A free King may move into an empty column. No other card may.</source>
        <translation>Un roi libre peut aller dans une colonne vide. Aucune autre carte ne le peut.</translation>
    </message>
    <message>
        <source>Any free card may move into an empty column.</source>
        <translation>Toute carte libre peut aller dans une colonne vide.</translation>
    </message>
    <message>
        <source>No card may move into an empty column, so a column&apos;s last card is worth keeping.</source>
        <translation>Aucune carte ne peut aller dans une colonne vide&#xa0;: mieux vaut donc garder la dernière carte d’une colonne.</translation>
    </message>
    <message>
        <source>Empty columns</source>
        <translation>Les colonnes vides</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>La donne</translation>
    </message>
    <message>
        <source>What moves where</source>
        <translation>Les déplacements</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Comment gagner</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>a noun: a column&apos;s heading</comment>
        <translation>Donne</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>how long a game took</comment>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>how many a game took</comment>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a button or menu item: go through a game&apos;s moves</comment>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a button: play the same deal again</comment>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>The moves of that game are damaged.</source>
        <translation>Les coups enregistrés de cette partie sont endommagés.</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Gagnée avec aide</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>a game&apos;s result</comment>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>a game&apos;s result</comment>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Deal only games that can be won</source>
        <translation>Ne distribuer que des donnes gagnables</translation>
    </message>
    <message>
        <source>One click or tap moves a card</source>
        <translation>Déplacer une carte d’un seul clic ou appui</translation>
    </message>
    <message>
        <source>Auto-finish after each move</source>
        <translation>Montée auto après chaque coup</translation>
    </message>
    <message>
        <source>Always show whether I can still win (counts as help)</source>
        <translation>Toujours indiquer si je peux gagner (compte comme une aide)</translation>
    </message>
    <message>
        <source>Pointing at a card lights up the cards it may land on</source>
        <translation>Au survol d’une carte, éclairer celles qui peuvent la recevoir</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Afficher le chrono</translation>
    </message>
    <message>
        <source>Show moves and par</source>
        <translation>Afficher les coups et l’objectif</translation>
    </message>
    <message>
        <source>Play quiet sounds</source>
        <translation>Émettre des sons discrets</translation>
    </message>
    <message>
        <source>Cards</source>
        <comment>a setting: the design of the cards</comment>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Fondations</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>a tab of Preferences: how the game plays</comment>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Mark the next card that each foundation needs</source>
        <translation>Marquer la prochaine carte de chaque fondation</translation>
    </message>
    <message>
        <source>Appearance</source>
        <comment>a tab of Preferences: how the game looks</comment>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Table colour</source>
        <translation>Couleur du tapis</translation>
    </message>
    <message>
        <source>Columns</source>
        <comment>a setting: how the columns of cards are arranged</comment>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Cards that no other can need go by themselves to the foundations, the four piles where the suits are collected.</source>
        <translation>Les cartes dont aucune autre ne peut avoir besoin montent toutes seules sur les fondations, les quatre piles où l’on réunit les couleurs.</translation>
    </message>
    <message>
        <source>Par is the number of moves in a short win of the deal.</source>
        <translation>L’objectif est le nombre de coups d’une solution courte de la donne.</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>a design of cards</comment>
        <translation>Classiques</translation>
    </message>
    <message>
        <source>Four colours</source>
        <translation>Quatre couleurs</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Wine</source>
        <comment>a colour</comment>
        <translation>Bordeaux</translation>
    </message>
    <message>
        <source>Slate</source>
        <comment>a colour</comment>
        <translation>Ardoise</translation>
    </message>
    <message>
        <source>Walnut</source>
        <comment>a colour</comment>
        <translation>Noyer</translation>
    </message>
    <message>
        <source>Whichever gives larger cards</source>
        <translation>Automatique (cartes plus grandes)</translation>
    </message>
    <message>
        <source>In one row</source>
        <translation>Sur une rangée</translation>
    </message>
    <message>
        <source>In two rows</source>
        <translation>Sur deux rangées</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>À gauche</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>À droite</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no animation</comment>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>speed of animation</comment>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed of animation</comment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>speed of animation</comment>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a window&apos;s colours</comment>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <comment>a window&apos;s colours</comment>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Replay a deal</source>
        <translation>Rejouer une donne</translation>
    </message>
    <message>
        <source>Deal number or date</source>
        <translation>Numéro de donne ou date</translation>
    </message>
    <message>
        <source>Type a deal number of {rules}, or a date such as {day} for that day&apos;s daily deal.</source>
        <translation>Saisissez un numéro de donne de {rules}, ou une date comme {day} pour la donne de ce jour-là.</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>You are playing {rules}. Each rule set has its own statistics.</source>
        <translation>Vous jouez à la variante {rules}. Chaque variante a ses propres statistiques.</translation>
    </message>
    <message>
        <source>New game of {rules}</source>
        <translation>Nouvelle partie de {rules}</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Actions and their keys</source>
        <translation>Les actions et leurs touches</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>of the keyboard</comment>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Change key</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Remove keys</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Default keys</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>Tout réinitialiser</translation>
    </message>
    <message>
        <source>{key} is already a key for “{action}”.</source>
        <translation>La touche {key} est déjà attribuée à «&#xa0;{action}&#xa0;».</translation>
    </message>
    <message>
        <source>Use it for “{action}” instead?</source>
        <translation>L’attribuer plutôt à «&#xa0;{action}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Réattribuer</translation>
    </message>
    <message>
        <source>All your changes to the keys will be undone.</source>
        <translation>Toutes vos modifications des touches seront annulées.</translation>
    </message>
    <message>
        <source>Restore</source>
        <comment>a button: go back to the default keys</comment>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Restore the default keys?</source>
        <translation>Revenir aux touches par défaut&#xa0;?</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>aucune touche</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Appuyez sur une touche</translation>
    </message>
    <message>
        <source>Press the key for “{action}”, or Esc to cancel.</source>
        <translation>Appuyez sur la touche voulue pour «&#xa0;{action}&#xa0;», ou sur Échap pour annuler.</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>how many games</comment>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>how many games</comment>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>wins in a row</comment>
        <translation>Série</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Meilleur temps</translation>
    </message>
    <message>
        <source>Time played: {hours} h {minutes} min</source>
        <translation>Temps de jeu&#xa0;: {hours}&#xa0;h {minutes}&#xa0;min</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Finish a game, and your progress will appear here.</source>
        <translation>Terminez une partie pour voir vos progrès ici.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Vue d’ensemble</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>a button: set the statistics to zero</comment>
        <translation>Remettre à zéro</translation>
    </message>
    <message>
        <source>Won without help: {count}</source>
        <translation>Victoires sans aide&#xa0;: {count}</translation>
    </message>
    <message>
        <source>The statistics could not be reset.</source>
        <translation>Impossible de remettre les statistiques à zéro.</translation>
    </message>
    <message>
        <source>Resetting…</source>
        <translation>Remise à zéro…</translation>
    </message>
    <message>
        <source>Reset the statistics of {rules}?</source>
        <translation>Remettre à zéro les statistiques de la variante {rules}&#xa0;?</translation>
    </message>
    <message>
        <source>This cannot be undone. Your past games and the daily calendar are kept.</source>
        <translation>Cette action est irréversible. Votre historique et le calendrier des donnes sont conservés.</translation>
    </message>
    <message>
        <source>{pile}. Stuck: {cards}</source>
        <extracomment>{pile} names a column and its cards; {cards} lists those that block one another.</extracomment>
        <translation>{pile}. Cartes bloquées&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>{card}, stuck</source>
        <translation>{card}, carte bloquée</translation>
    </message>
    <message>
        <source>{pile}, uncovered</source>
        <translation>{pile}, carte libre</translation>
    </message>
    <message numerus="yes">
        <source>{pile}, under %n card(s)</source>
        <translation>
            <numerusform>{pile}, sous %n carte</numerusform>
            <numerusform>{pile}, sous %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture {file} is not a deck of cards.</source>
        <translation>L’image {file} n’est pas un jeu de cartes.</translation>
    </message>
    <message>
        <source>The deck {file} has no {card}.</source>
        <translation>Il manque la carte {card} dans le jeu {file}.</translation>
    </message>
    <message>
        <source>The deck {file} uses effects that cannot be drawn here.</source>
        <translation>Le jeu de cartes {file} utilise des effets impossibles à afficher ici.</translation>
    </message>
    <message>
        <source>The deck {file} cannot be read: it is not an ordinary file.</source>
        <translation>Impossible de lire le jeu de cartes {file}&#xa0;: ce n’est pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>The deck {file} is no longer there.</source>
        <translation>Le jeu de cartes {file} est introuvable.</translation>
    </message>
    <message>
        <source>The deck {file} cannot be read: {cause}.</source>
        <translation>Impossible de lire le jeu de cartes {file}. {cause}.</translation>
    </message>
    <message>
        <source>The deck {file} is damaged, or is not an SVG picture.</source>
        <translation>Le jeu de cartes {file} est endommagé, ou n’est pas une image SVG.</translation>
    </message>
    <message>
        <source>The {card} has nowhere to go.</source>
        <translation>{card} n’a nulle part où aller.</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Table de jeu</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>a button: take back a move</comment>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>a button: make an undone move again</comment>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>a button: show a good move</comment>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <translation>Montée auto</translation>
    </message>
    <message>
        <source>Restart</source>
        <comment>a button: go back to this deal&apos;s first move</comment>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>a menu item: stop the clock</comment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Reprendre ma partie</translation>
    </message>
    <message>
        <source>Try for par</source>
        <translation>Viser l’objectif</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Casse-tête suivant</translation>
    </message>
    <message>
        <source>Take a short lesson</source>
        <translation>Suivre une courte leçon</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>Puis-je encore gagner&#xa0;?</translation>
    </message>
    <message>
        <source>Why is it lost?</source>
        <translation>Pourquoi ai-je perdu&#xa0;?</translation>
    </message>
    <message>
        <source>Rewind</source>
        <comment>a button: go back to where the game could be won</comment>
        <translation>Rembobiner</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>Voir la solution</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <translation>Prendre ou poser une carte</translation>
    </message>
    <message>
        <source>Move the card to its best place</source>
        <translation>Envoyer la carte à sa meilleure place</translation>
    </message>
    <message>
        <source>Next place for the held card</source>
        <translation>Place suivante pour la carte en main</translation>
    </message>
    <message>
        <source>Cursor left</source>
        <translation>Curseur à gauche</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>Curseur à droite</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>Curseur en haut</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>Curseur en bas</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Copier la position</translation>
    </message>
    <message>
        <source>Paste a position</source>
        <translation>Coller une position</translation>
    </message>
    <message>
        <source>Copy my result</source>
        <translation>Copier mon résultat</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a menu</comment>
        <translation>Édition</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>View</source>
        <comment>a menu</comment>
        <translation>Présentation</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a menu</comment>
        <translation>Fenêtre</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>a menu</comment>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Placer dans le Dock</translation>
    </message>
    <message>
        <source>Zoom</source>
        <comment>a menu item on macOS: enlarge the window</comment>
        <translation>Réduire/agrandir</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <comment>a button: hide this message</comment>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>speed of playback</comment>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed of playback</comment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>speed of playback</comment>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Erreur suivante</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Reprendre ici</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a button: leave the review</comment>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>a button: stop a recording</comment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>to run a recording</comment>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Can I win?</source>
        <extracomment>A button of the bar, so keep it short.</extracomment>
        <translation>Gagnable&#xa0;?</translation>
    </message>
    <message>
        <source>Par is the length of a short win of this deal. You may beat it.</source>
        <translation>L’objectif est le nombre de coups d’une solution courte de cette donne. Vous ferez peut-être mieux.</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>the number of a move in a game</comment>
        <translation>Coup</translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} to its foundation (%n move(s)).</source>
        <translation>
            <numerusform>Amenez d’abord {card} sur sa fondation (%n coup).</numerusform>
            <numerusform>Amenez d’abord {card} sur sa fondation (%n coups).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} to an empty column (%n move(s)).</source>
        <translation>
            <numerusform>Amenez d’abord {card} dans une colonne vide (%n coup).</numerusform>
            <numerusform>Amenez d’abord {card} dans une colonne vide (%n coups).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} onto the {parent} (%n move(s)).</source>
        <translation>
            <numerusform>Amenez d’abord {card} sur {parent} (%n coup).</numerusform>
            <numerusform>Amenez d’abord {card} sur {parent} (%n coups).</numerusform>
        </translation>
    </message>
    <message>
        <source>To win, move every card up to the foundations: one pile for each suit, from Ace to King. Three cards are left. Move the {first} up, then the {second}, then the {third}.</source>
        <translation>Pour gagner, montez toutes les cartes sur les fondations&#xa0;: une pile par couleur, de l’as au roi. Il reste trois cartes. Montez {first}, puis {second}, puis {third}.</translation>
    </message>
    <message>
        <source>A card that nothing covers is free. It can move onto a free card one rank higher, in any suit. Put the {card} on the {parent} to free the {low}, then move them all up.</source>
        <translation>Une carte que rien ne couvre est libre. Elle peut aller sur toute carte libre de rang immédiatement supérieur, peu importe la couleur. Posez {card} sur {parent} pour libérer {low}, puis montez-les toutes.</translation>
    </message>
    <message>
        <source>Cards move one at a time. Find a place for each card that covers the {low}.</source>
        <translation>Les cartes se déplacent une par une. Trouvez une place pour chaque carte qui couvre {low}.</translation>
    </message>
    <message>
        <source>The {parent} could go up now, but it would never come back. The {card} needs it first, to get off the {low}.</source>
        <translation>{parent} pourrait monter tout de suite, mais ne redescendrait plus. {card} en a d’abord besoin pour libérer {low}.</translation>
    </message>
    <message>
        <source>An empty column stays empty, so clearing one gains nothing. The {card} and the {other} both fit on the {parent}. Which one needs it?</source>
        <translation>Une colonne vide reste vide&#xa0;: inutile d’en vider une. {card} et {other} peuvent aller sur {parent}. Laquelle de ces deux cartes en a besoin&#xa0;?</translation>
    </message>
    <message>
        <source>Some of the data cannot be read</source>
        <translation>Certaines données sont illisibles</translation>
    </message>
    <message>
        <source>Another window is using the data</source>
        <translation>Une autre fenêtre utilise les données</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>Première leçon</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Mes erreurs</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} sur {count}</translation>
    </message>
    <message>
        <source>That is the whole game. You are ready for a real deal.</source>
        <translation>Vous savez tout. Place à une vraie donne&#xa0;!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Résolu&#xa0;!</translation>
    </message>
    <message>
        <source>Here you once lost with this move: {move}. Find a way to win.</source>
        <translation>Ici, vous aviez perdu en jouant {move}. Trouvez comment gagner.</translation>
    </message>
    <message>
        <source>Find a way to win. Take care: a tempting move loses.</source>
        <translation>Trouvez comment gagner. Attention&#xa0;: un coup tentant fait perdre.</translation>
    </message>
    <message>
        <source>Start this puzzle?</source>
        <translation>Commencer ce casse-tête&#xa0;?</translation>
    </message>
    <message>
        <source>So far, so good: the game can still be won.</source>
        <translation>Jusqu’ici, tout va bien&#xa0;: la partie peut encore être gagnée.</translation>
    </message>
    <message>
        <source>No easy, medium or hard deals yet</source>
        <translation>Pas encore de donne facile, moyenne ou difficile</translation>
    </message>
    <message>
        <source>Results by difficulty</source>
        <translation>Résultats par difficulté</translation>
    </message>
    <message>
        <source>{won} of {played} won</source>
        <translation>Victoires&#xa0;: {won} sur {played}</translation>
    </message>
    <message>
        <source>No losing moves noted yet</source>
        <translation>Aucun coup perdant relevé pour l’instant</translation>
    </message>
    <message>
        <source>Tips that you miss most</source>
        <translation>Conseils les plus souvent oubliés</translation>
    </message>
    <message numerus="yes">
        <source>%n losing move(s)</source>
        <translation>
            <numerusform>%n coup perdant</numerusform>
            <numerusform>%n coups perdants</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Casse-têtes</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Chapitres</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>Résolus&#xa0;: {solved} sur {count}</translation>
    </message>
    <message>
        <source>None yet</source>
        <extracomment>Beneath a chapter&apos;s name, when it has no puzzles.</extracomment>
        <translation>Aucun pour l’instant</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Casse-tête {number}</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with help</source>
        <translation>Casse-tête {number}, résolu avec aide</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>Casse-tête {number}, résolu</translation>
    </message>
    <message>
        <source>Learn the game on a few tiny boards.</source>
        <translation>Apprenez à jouer sur quelques positions toutes simples.</translation>
    </message>
    <message>
        <source>Each move that loses you a game becomes a puzzle here, once that game has ended.</source>
        <translation>Chaque coup qui vous fait perdre une partie devient ici un casse-tête, une fois la partie terminée.</translation>
    </message>
    <message>
        <source>From easy to hard. Each can be won, but a tempting move breaks this tip and loses.</source>
        <translation>Du plus facile au plus difficile. Tous ont une solution, mais un coup tentant enfreint ce conseil et fait perdre.</translation>
    </message>
</context>
</TS>
