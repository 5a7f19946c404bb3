<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>The 9 uncovers a 2, and keeps off the 3.</source>
        <extracomment>This and the following texts describe a picture. Numbers are ranks of cards.</extracomment>
        <translation>Le 9 libère un 2, sans couvrir le 3.</translation>
    </message>
    <message>
        <source>The other 7 needs that 8 to get off the 3.</source>
        <translation>L’autre 7 a besoin de ce 8 pour libérer le 3.</translation>
    </message>
    <message>
        <source>Move this 6, and you have one column fewer to play on.</source>
        <translation>Déplacez ce 6, et vous aurez une colonne de moins pour jouer.</translation>
    </message>
    <message>
        <source>The 4 has to go up first, so the 8 would have to move again.</source>
        <translation>Le 4 doit monter en premier&#xa0;: il faudrait donc redéplacer le 8.</translation>
    </message>
    <message>
        <source>One move, and the Ace can go up.</source>
        <translation>Un seul coup, et l’as peut monter.</translation>
    </message>
    <message>
        <source>Free Aces and Twos first.</source>
        <translation>Libérez d’abord les as et les 2.</translation>
    </message>
    <message>
        <source>A suit cannot get started without them.</source>
        <translation>Sans eux, une famille ne peut pas démarrer.</translation>
    </message>
    <message>
        <source>Cover the card you will need last.</source>
        <translation>Couvrez la carte qui servira en dernier.</translation>
    </message>
    <message>
        <source>The 8 has two places to go. You will need the 2 long before the King.</source>
        <translation>Le 8 a deux places possibles. Le 2 vous servira bien avant le roi.</translation>
    </message>
    <message>
        <source>Keep a card that another still needs.</source>
        <translation>Gardez la carte dont une autre a besoin.</translation>
    </message>
    <message>
        <source>A card that goes up never comes back. The 5 needs this 6 to get off the 2.</source>
        <translation>Une carte montée ne redescend jamais. Le 5 a besoin de ce 6 pour libérer le 2.</translation>
    </message>
    <message>
        <source>Check before you dig.</source>
        <translation>Comptez avant de creuser.</translation>
    </message>
    <message>
        <source>Each card in the way needs a place. To reach this Ace, you need a 10 and a 5.</source>
        <translation>Chaque carte qui gêne doit trouver une place. Pour atteindre cet as, il vous faut un 10 et un 5.</translation>
    </message>
    <message numerus="yes">
        <source>About %n more win(s) in 100 deals</source>
        <extracomment>What a habit is worth.</extracomment>
        <translation>
            <numerusform>Environ %n victoire de plus sur 100 donnes</numerusform>
            <numerusform>Environ %n victoires de plus sur 100 donnes</numerusform>
        </translation>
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
        <translation>La carte {card} est sur sa fondation&#xa0;: elle n’en redescend que si vous annulez.</translation>
    </message>
    <message>
        <source>The {card} is covered: only a free card can move.</source>
        <translation>La carte {card} est couverte&#xa0;: seule une carte libre peut bouger.</translation>
    </message>
    <message>
        <source>The {target} is not a free card in another column.</source>
        <translation>Votre {target} n’est pas une carte libre d’une autre colonne.</translation>
    </message>
    <message>
        <source>The {card} cannot go on the {target}: it needs a card one rank higher.</source>
        <translation>Votre {card} ne va pas sur votre {target}&#xa0;: il lui faut une carte du rang juste au-dessus.</translation>
    </message>
    <message>
        <source>No card is higher than the {card}, so it cannot go on another card.</source>
        <translation>Rien n’est plus haut que votre {card}, qui ne peut donc pas aller sur une autre carte.</translation>
    </message>
    <message>
        <source>The {card} belongs on the foundation of its own suit.</source>
        <translation>Votre {card} va sur la fondation de sa famille.</translation>
    </message>
    <message>
        <source>The {card} must wait: its foundation needs the {target} next.</source>
        <translation>Votre {card} doit attendre&#xa0;: sa fondation demande d’abord la carte {target}.</translation>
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
        <translation>Cette colonne vide n’existe pas&#xa0;: impossible d’y poser la carte {card}.</translation>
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
        <translation>Il manque la carte {card}&#xa0;: elle ne peut pas être sur sa fondation si la carte {lowest} figure à la ligne {line}.</translation>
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
        <translation>C’est une sauvegarde de KPatience&#xa0;: impossible de l’ouvrir ici, où son numéro désigne une autre donne. Saisissez plutôt les colonnes, une par ligne, la carte libre en dernier.</translation>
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
        <source>Getting your past games ready…</source>
        <translation>Préparation de votre historique…</translation>
    </message>
    <message>
        <source>The game is already running, but its window does not answer.</source>
        <translation>Le jeu est déjà lancé, mais sa fenêtre ne répond pas.</translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <translation>Et c’est gagné.</translation>
    </message>
    <message>
        <source>No card needs the {card}.</source>
        <translation>Aucune carte n’a besoin de votre {card}.</translation>
    </message>
    <message>
        <source>You can win without building on the {card}.</source>
        <translation>Vous pouvez gagner sans rien poser sur votre {card}.</translation>
    </message>
    <message>
        <source>The {card} lies over the {goal}.</source>
        <translation>Votre {card} couvre votre {goal}.</translation>
    </message>
    <message>
        <source>The {goal} has to wait for the {card}.</source>
        <translation>Votre {goal} doit attendre votre {card}.</translation>
    </message>
    <message>
        <source>That frees the {card} for the {other}.</source>
        <translation>Cela libère votre {card} pour votre {other}.</translation>
    </message>
    <message>
        <source>That digs toward the {card}, a place for the {other}.</source>
        <translation>On creuse vers votre {card}, une place pour votre {other}.</translation>
    </message>
    <message>
        <source>That frees the {card} to go up.</source>
        <translation>Cela libère votre {card}, qui peut monter.</translation>
    </message>
    <message>
        <source>That digs toward the {card}, which is to go up.</source>
        <translation>On creuse vers votre {card}, qui doit monter.</translation>
    </message>
    <message>
        <source>That makes room for the {card}.</source>
        <translation>Cela fait de la place pour votre {card}.</translation>
    </message>
    <message>
        <source>The {card} moves before the {other} covers it.</source>
        <translation>Votre {card} part avant que votre {other} s’y pose.</translation>
    </message>
    <message>
        <source>It uses the last free {rank}, but the {card} can have the {parent} later.</source>
        <extracomment>{rank} is such as &quot;8&quot; or &quot;Queen&quot;.</extracomment>
        <translation>Il n’y aura plus de {rank} libre, mais votre {card} aura votre {parent} plus tard.</translation>
    </message>
    <message>
        <source>It uses the last free {rank}, but the {card} can do without.</source>
        <translation>Il n’y aura plus de {rank} libre, mais votre {card} peut s’en passer.</translation>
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
        <source>The next daily deal comes at {time}.</source>
        <extracomment>{time} is a time of day where the player is, such as &quot;17:00&quot; or &quot;5:00 PM&quot;.</extracomment>
        <translation>La prochaine donne du jour arrive à {time}.</translation>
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
        <source>This data is damaged at {value}.</source>
        <extracomment>{value} is a name and its value as the file has them, such as &quot;won&quot;: 7.</extracomment>
        <translation>Ces données sont endommagées à cet endroit&#xa0;: {value}.</translation>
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
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <extracomment>This and the following stand in a line such as &quot;Hard · 2 hints · 5 undos&quot;.</extracomment>
        <translation>
            <numerusform>%n annulation</numerusform>
            <numerusform>%n annulations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n restart(s)</source>
        <translation>
            <numerusform>%n retour au début</numerusform>
            <numerusform>%n retours au début</numerusform>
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
        <extracomment>A use of &quot;Can I win?&quot;.</extracomment>
        <translation>
            <numerusform>%n vérification</numerusform>
            <numerusform>%n vérifications</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rewind(s)</source>
        <translation>
            <numerusform>%n retour en arrière</numerusform>
            <numerusform>%n retours en arrière</numerusform>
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
        <source>Why?</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>This game can&apos;t be won any more.</source>
        <translation>Cette partie ne peut plus être gagnée.</translation>
    </message>
    <message>
        <source>Show the plan</source>
        <extracomment>A button: show the next few moves, and what they are for.</extracomment>
        <translation>Voir le plan</translation>
    </message>
    <message>
        <source>{phrase}.</source>
        <extracomment>A move (&quot;8♥ onto 9♣&quot;) or a game&apos;s name as a sentence of its own. Only the stop can change.</extracomment>
        <translation>{phrase}.</translation>
    </message>
    <message>
        <source>Toward the {card}.</source>
        <extracomment>The headline of a hint. {card} is the card that it means to get to its foundation.</extracomment>
        <translation>Vers votre {card}.</translation>
    </message>
    <message>
        <source>Toward the {card}, {number} of {count}.</source>
        <extracomment>As &quot;Toward the {card}.&quot;, for one of several steps.</extracomment>
        <translation>Vers votre {card}, {number} sur {count}.</translation>
    </message>
    <message>
        <source>{move}. {reason}</source>
        <extracomment>{move} is such as &quot;8♥ onto 9♣&quot;, and {reason} is a whole sentence.</extracomment>
        <translation>{move}. {reason}</translation>
    </message>
    <message>
        <source>It is too hard to tell whether you can win from here.</source>
        <translation>Trop difficile de dire si vous pouvez encore gagner.</translation>
    </message>
    <message>
        <source>Back to a sure win</source>
        <extracomment>A button: undo to the last position that is known to be winnable.</extracomment>
        <translation>Revenir où l’on gagne</translation>
    </message>
    <message>
        <source>Next step</source>
        <extracomment>A button: show the plan&apos;s next step, or after the last its first, without playing it.</extracomment>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>No sure move was found.</source>
        <translation>Aucun coup sûr n’a été trouvé.</translation>
    </message>
    <message>
        <source>There was never a way to win this board.</source>
        <extracomment>A board is a position that was opened from a file, or pasted.</extracomment>
        <translation>Cette position n’a jamais été gagnable.</translation>
    </message>
    <message>
        <source>There was never a way to win this deal.</source>
        <translation>Cette donne n’a jamais été gagnable.</translation>
    </message>
    <message>
        <source>Yes, you can still win.</source>
        <translation>Oui, vous pouvez encore gagner.</translation>
    </message>
    <message>
        <source>No card can go up just now.</source>
        <translation>Aucune carte ne peut monter pour l’instant.</translation>
    </message>
    <message>
        <source>The {card} stays for now: the {lower} may need it.</source>
        <translation>Votre {card} reste là pour l’instant&#xa0;: votre {lower} peut en avoir besoin.</translation>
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
        <source>{first} and {second}</source>
        <extracomment>The last item of a list, after the others.</extracomment>
        <translation>{first} et {second}</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>Encore une série</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <translation>Tiré d’une de vos parties</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>Such as &quot;Best time: 3:07&quot;. Only the punctuation can change.</extracomment>
        <translation>{name}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>Or try a puzzle, a small endgame to win.</source>
        <translation>Ou essayez un casse-tête, une petite finale à gagner.</translation>
    </message>
    <message>
        <source>Your level is {level}, out of 100.</source>
        <translation>Votre niveau&#xa0;: {level} sur 100.</translation>
    </message>
    <message>
        <source>Your level rose to {level}, out of 100.</source>
        <translation>Votre niveau passe à {level} sur 100.</translation>
    </message>
    <message>
        <source>The next drills will be a little easier.</source>
        <translation>Les prochains exercices seront un peu plus faciles.</translation>
    </message>
    <message>
        <source>What you missed comes back in a day.</source>
        <translation>Ce que vous avez raté reviendra dans un jour.</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <extracomment>The score of a round of drills.</extracomment>
        <translation>Score&#xa0;: {right} sur {count}</translation>
    </message>
    <message>
        <source>Next time</source>
        <extracomment>It stands before a sentence of advice.</extracomment>
        <translation>À l’avenir</translation>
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
        <translation>Incertaine</translation>
    </message>
    <message>
        <source>That deck cannot be used.</source>
        <translation>Ce jeu de cartes est inutilisable.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Je réfléchis…</translation>
    </message>
    <message>
        <source>By move {number} the game was lost.</source>
        <translation>Au coup {number}, la partie était déjà perdue.</translation>
    </message>
    <message>
        <source>It is too hard to tell which move lost it.</source>
        <translation>Trop difficile de dire quel coup l’a fait perdre.</translation>
    </message>
    <message>
        <source>Find a better move.</source>
        <translation>Trouvez un meilleur coup.</translation>
    </message>
    <message>
        <source>That is the same mistake.</source>
        <translation>C’est la même erreur.</translation>
    </message>
    <message>
        <source>That loses too.</source>
        <translation>Ce coup perd aussi.</translation>
    </message>
    <message>
        <source>That solves it!</source>
        <translation>C’est la solution&#xa0;!</translation>
    </message>
    <message>
        <source>Safe, but the trap is still there.</source>
        <translation>Coup sûr, mais le piège demeure.</translation>
    </message>
    <message>
        <source>Keep going, or take it back.</source>
        <translation>Continuez, ou annulez ce coup.</translation>
    </message>
    <message>
        <source>Good start.</source>
        <translation>Bon début.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>Continuez.</translation>
    </message>
    <message>
        <source>Proof</source>
        <comment>a button: list the facts that prove a loss</comment>
        <translation>Preuve</translation>
    </message>
    <message numerus="yes">
        <source>The {card} cost %n extra move(s).</source>
        <translation>
            <numerusform>Votre {card} a coûté %n coup de trop.</numerusform>
            <numerusform>Votre {card} a coûté %n coups de trop.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves between columns: {count}. To beat: {to_beat}.</source>
        <extracomment>Moves to the foundations are not counted.</extracomment>
        <translation>Coups entre colonnes&#xa0;: {count}. À battre&#xa0;: {to_beat}.</translation>
    </message>
    <message>
        <source>You beat it!</source>
        <translation>Vous avez fait mieux&#xa0;!</translation>
    </message>
    <message>
        <source>That is no shorter.</source>
        <translation>Ce n’est pas plus court.</translation>
    </message>
    <message numerus="yes">
        <source>Win from here in fewer than %n move(s) between columns.</source>
        <translation>
            <numerusform>Gagnez d’ici en moins de %n coup entre colonnes.</numerusform>
            <numerusform>Gagnez d’ici en moins de %n coups entre colonnes.</numerusform>
        </translation>
    </message>
    <message>
        <source>What you did.</source>
        <translation>Ce que vous avez joué.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Annuler le coup</translation>
    </message>
    <message>
        <source>That loses.</source>
        <translation>Ce coup perd.</translation>
    </message>
    <message>
        <source>That is safe.</source>
        <translation>Ce coup est sûr.</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>a button</comment>
        <extracomment>A button: take back all the moves that were tried in a review.</extracomment>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>a button: stop showing moves</comment>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>These cards can simply go up.</source>
        <translation>Ces cartes n’ont plus qu’à monter.</translation>
    </message>
    <message>
        <source>Show a win</source>
        <translation>Voir comment gagner</translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}.</source>
        <translation>Le fichier endommagé est conservé sous le nom {path}.</translation>
    </message>
    <message>
        <source>Your saved games were damaged or missing.</source>
        <translation>Vos parties enregistrées étaient endommagées ou introuvables.</translation>
    </message>
    <message>
        <source>Everything that could be read has been kept.</source>
        <translation>Tout ce qui était lisible a été conservé.</translation>
    </message>
    <message>
        <source>Your games cannot be saved just now.</source>
        <translation>Impossible d’enregistrer vos parties pour le moment.</translation>
    </message>
    <message>
        <source>Your games cannot be backed up just now.</source>
        <translation>Impossible de faire une copie de secours pour le moment.</translation>
    </message>
    <message>
        <source>You can play on. Saving resumes as soon as it can.</source>
        <translation>Vous pouvez continuer. L’enregistrement reprendra dès que possible.</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Enregistrer une copie…</translation>
    </message>
    <message>
        <source>Save a copy elsewhere before you quit? You can import it later.</source>
        <translation>Enregistrer une copie ailleurs avant de quitter&#xa0;? Vous pourrez l’importer plus tard.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>The backup may lack your latest moves. No file will be deleted.</source>
        <translation>Il manque peut-être vos derniers coups dans la copie de secours. Aucun fichier ne sera supprimé.</translation>
    </message>
    <message>
        <source>There is no backup. If you start again, your statistics are kept.</source>
        <translation>Il n’y a pas de copie de secours. Si vous recommencez, vos statistiques sont conservées.</translation>
    </message>
    <message>
        <source>Use the backup</source>
        <translation>Restaurer la copie</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Your games cannot be opened.</source>
        <translation>Impossible d’ouvrir vos parties.</translation>
    </message>
    <message>
        <source>Play without saving</source>
        <translation>Jouer sans enregistrer</translation>
    </message>
    <message>
        <source>Past games that are gone from the list: {count}. Your statistics still count them.</source>
        <translation>Parties disparues de l’historique&#xa0;: {count}. Elles comptent toujours dans vos statistiques.</translation>
    </message>
    <message>
        <source>Your saved games were out of date.</source>
        <translation>Vos parties enregistrées n’étaient pas à jour.</translation>
    </message>
    <message>
        <source>Some of your settings could not be read. The rest are in use.</source>
        <translation>Certaines de vos préférences sont illisibles. Les autres s’appliquent.</translation>
    </message>
    <message>
        <source>{path} is incomplete.</source>
        <translation>Le fichier {path} est incomplet.</translation>
    </message>
    <message>
        <source>These lines of {path} are not understood:</source>
        <translation>Ces lignes de {path} ne sont pas reconnues&#xa0;:</translation>
    </message>
    <message>
        <source>Your latest moves or practice may be missing.</source>
        <translation>Il manque peut-être vos derniers coups ou exercices.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>L’enregistrement fonctionne de nouveau.</translation>
    </message>
    <message>
        <source>Your settings cannot be saved just now.</source>
        <translation>Impossible d’enregistrer vos préférences pour le moment.</translation>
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
        <source>Open {name}?</source>
        <extracomment>{name} is a file&apos;s name, or such as &quot;Deal #12&quot;.</extracomment>
        <translation>Ouvrir «&#xa0;{name}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Open the pasted board?</source>
        <translation>Ouvrir la position collée&#xa0;?</translation>
    </message>
    <message>
        <source>Go on with the saved game, {name}?</source>
        <extracomment>{name} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>Reprendre la partie enregistrée «&#xa0;{name}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>It is a game of yours, further on.</source>
        <translation>C’est l’une de vos parties, en plus avancée.</translation>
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
        <source>It replaces the game on the table: {name}.</source>
        <extracomment>{name} is such as &quot;Opened board · 12 moves&quot;.</extracomment>
        <translation>Cela remplace la partie en cours&#xa0;: {name}.</translation>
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
        <translation>Impossible de jouer avec cela.</translation>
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
        <source>Are these the missing games?</source>
        <translation>S’agit-il des parties disparues&#xa0;?</translation>
    </message>
    <message>
        <source>The statistics count some games whose records were lost. Old games that may be among them: {count}.</source>
        <translation>Les statistiques comptent des parties dont le détail a disparu. Anciennes parties qui pourraient en être&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>The same games</source>
        <translation>Les mêmes parties</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>D’autres parties</translation>
    </message>
    <message>
        <source>Games from before a reset, not in your statistics: {count}.</source>
        <translation>Parties d’avant une remise à zéro, hors statistiques&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Imported. Games new to your history: {count}.</source>
        <translation>Importation terminée. Parties ajoutées à votre historique&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>↑ It&apos;s safe</source>
        <extracomment>The arrow is the key that gives this answer.</extracomment>
        <translation>↑ Coup sûr</translation>
    </message>
    <message>
        <source>↓ It loses</source>
        <translation>↓ Coup perdant</translation>
    </message>
    <message>
        <source>It is safe if you can still win after it.</source>
        <translation>Un coup est sûr si vous pouvez encore gagner après.</translation>
    </message>
    <message>
        <source>That uses up the last free {rank}. Could you still win?</source>
        <translation>Il ne resterait plus de {rank} libre. Pourriez-vous encore gagner&#xa0;?</translation>
    </message>
    <message>
        <source>Safe or not?</source>
        <translation>Sûr ou perdant&#xa0;?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>This move loses.</source>
        <translation>Ce coup perd.</translation>
    </message>
    <message numerus="yes">
        <source>Do it in %n move(s), and keep the game winnable.</source>
        <translation>
            <numerusform>Faites-le en %n coup, en gardant la partie gagnable.</numerusform>
            <numerusform>Faites-le en %n coups, en gardant la partie gagnable.</numerusform>
        </translation>
    </message>
    <message>
        <source>The short way</source>
        <extracomment>The name of a kind of drill.</extracomment>
        <translation>Le raccourci</translation>
    </message>
    <message>
        <source>Every move counts, also to a foundation. There is none to spare.</source>
        <translation>Chaque coup compte, même vers une fondation. Aucune marge.</translation>
    </message>
    <message>
        <source>Get the {card} out.</source>
        <translation>Dégagez votre {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Uncover it within %n move(s), and keep the game winnable.</source>
        <translation>
            <numerusform>Libérez cette carte en %n coup, en gardant la partie gagnable.</numerusform>
            <numerusform>Libérez cette carte en %n coups au plus, en gardant la partie gagnable.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n move(s) left. Keep the game winnable.</source>
        <translation>
            <numerusform>Il vous reste %n coup. Gardez la partie gagnable.</numerusform>
            <numerusform>Il vous reste %n coups. Gardez la partie gagnable.</numerusform>
        </translation>
    </message>
    <message>
        <source>This try doesn&apos;t count.</source>
        <translation>Cet essai ne compte pas.</translation>
    </message>
    <message>
        <source>You found the short way!</source>
        <translation>Vous avez trouvé le raccourci&#xa0;!</translation>
    </message>
    <message>
        <source>You avoided this trap.</source>
        <translation>Vous avez évité ce piège.</translation>
    </message>
    <message>
        <source>This move is a detour.</source>
        <extracomment>A detour is a way that works, but takes more moves than it needs to.</extracomment>
        <translation>Ce coup est un détour.</translation>
    </message>
    <message>
        <source>You avoided this detour.</source>
        <translation>Vous avez évité ce détour.</translation>
    </message>
    <message>
        <source>At least 2 extra moves</source>
        <translation>Au moins 2 coups en trop</translation>
    </message>
    <message>
        <source>Out of moves: this one was too slow.</source>
        <translation>Plus de coups&#xa0;: celui-ci était trop lent.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>Yes, it loses.</source>
        <translation>Oui, ce coup perd.</translation>
    </message>
    <message>
        <source>Sorry, it loses.</source>
        <translation>Hélas, ce coup perd.</translation>
    </message>
    <message>
        <source>Yes, it&apos;s safe.</source>
        <translation>Oui, ce coup est sûr.</translation>
    </message>
    <message>
        <source>In fact, it&apos;s safe.</source>
        <translation>En fait, ce coup est sûr.</translation>
    </message>
    <message>
        <source>There is no way to win from here.</source>
        <translation>Impossible de gagner à partir d’ici.</translation>
    </message>
    <message>
        <source>You got it out!</source>
        <translation>Carte dégagée&#xa0;!</translation>
    </message>
    <message>
        <source>Now the {card} is free, and you can still win.</source>
        <translation>Votre {card} est libre, et vous pouvez encore gagner.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>That gets the {card} out, and you can still win.</source>
        <translation>Cela dégage votre {card}, et vous pouvez encore gagner.</translation>
    </message>
    <message numerus="yes">
        <source>That sends the {card} up in %n move(s).</source>
        <translation>
            <numerusform>Votre {card} monte ainsi en %n coup.</numerusform>
            <numerusform>Votre {card} monte ainsi en %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Buttons: {names}.</source>
        <extracomment>A screen reader then hears the names of the buttons that Tab leads to.</extracomment>
        <translation>Boutons&#xa0;: {names}.</translation>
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
        <source>Arrow: {move}.</source>
        <extracomment>This and the next two tell a screen reader what is drawn on the table.</extracomment>
        <translation>Flèche&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>Stuck: {cards}.</source>
        <translation>Blocage&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Highlighted: {cards}.</source>
        <translation>En évidence&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>The clock has stopped.</source>
        <translation>Le chrono est arrêté.</translation>
    </message>
    <message>
        <source>All cards are up</source>
        <extracomment>A headline: every card is on its foundation.</extracomment>
        <translation>Toutes les cartes sont montées</translation>
    </message>
    <message>
        <source>The daily deal for {day}.</source>
        <translation>Donne du {day}.</translation>
    </message>
    <message>
        <source>Welcome! Every card is face up.</source>
        <translation>Bienvenue&#xa0;! Toutes les cartes sont visibles.</translation>
    </message>
    <message>
        <source>hints</source>
        <comment>after “You used”</comment>
        <extracomment>This and the next three end the sentence &quot;You used …&quot;.</extracomment>
        <translation>des indices</translation>
    </message>
    <message>
        <source>“Can I win?”</source>
        <comment>after “You used”</comment>
        <translation>«&#xa0;Gagnable&#xa0;?&#xa0;»</translation>
    </message>
    <message>
        <source>“Undo the mistake”</source>
        <comment>after “You used”</comment>
        <translation>«&#xa0;Annuler l’erreur&#xa0;»</translation>
    </message>
    <message>
        <source>the review</source>
        <comment>after “You used”</comment>
        <translation>l’analyse</translation>
    </message>
    <message>
        <source>Almost every deal can be won.</source>
        <translation>Presque toutes les donnes sont gagnables.</translation>
    </message>
    <message>
        <source>There are no moves left.</source>
        <translation>Il n’y a plus de coup possible.</translation>
    </message>
    <message>
        <source>The only moves left go round in circles.</source>
        <translation>Les coups qui restent font tourner en rond.</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>Tout est bloqué&#xa0;!</translation>
    </message>
    <message>
        <source>That move loses the game, as it did before.</source>
        <translation>Ce coup fait perdre la partie, comme avant.</translation>
    </message>
    <message>
        <source>The same mistake!</source>
        <translation>La même erreur&#xa0;!</translation>
    </message>
    <message>
        <source>This game has ended.</source>
        <translation>Cette partie est terminée.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Your first win!</source>
        <translation>Première victoire&#xa0;!</translation>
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
        <source>You took {time}.</source>
        <translation>Votre temps&#xa0;: {time}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) in {time}.</source>
        <extracomment>{time} is such as 3:07.</extracomment>
        <translation>
            <numerusform>%n coup en {time}.</numerusform>
            <numerusform>%n coups en {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>See my extra moves</source>
        <translation>Mes coups en trop</translation>
    </message>
    <message>
        <source>Par is {par}.</source>
        <translation>L’objectif est de {par}.</translation>
    </message>
    <message>
        <source>A very good win takes {par}: we call that par.</source>
        <extracomment>As in golf, par is the number of moves in a very good win.</extracomment>
        <translation>Une très belle victoire en demande {par}&#xa0;: c’est l’objectif.</translation>
    </message>
    <message>
        <source>A win without help earns more stars. You used {help}.</source>
        <extracomment>{help} lists one or more of the names above, such as &quot;hints&quot;.</extracomment>
        <translation>Gagner sans aide rapporte plus d’étoiles. Vous avez utilisé {help}.</translation>
    </message>
    <message>
        <source>A win without help earns more stars. You had help with this deal before.</source>
        <translation>Gagner sans aide rapporte plus d’étoiles. Vous avez déjà eu de l’aide sur cette donne.</translation>
    </message>
    <message numerus="yes">
        <source>The third star takes %n move(s) fewer.</source>
        <translation>
            <numerusform>La troisième étoile demande %n coup de moins.</numerusform>
            <numerusform>La troisième étoile demande %n coups de moins.</numerusform>
        </translation>
    </message>
    <message>
        <source>The third star takes fewer moves.</source>
        <translation>La troisième étoile demande moins de coups.</translation>
    </message>
    <message>
        <source>That is your best time!</source>
        <translation>C’est votre meilleur temps&#xa0;!</translation>
    </message>
    <message>
        <source>That is your best on this deal!</source>
        <translation>C’est votre record sur cette donne&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row!</source>
        <extracomment>Days in a row on which the daily deal was won.</extracomment>
        <translation>
            <numerusform>Cela fait %n jour d’affilée&#xa0;!</numerusform>
            <numerusform>Cela fait %n jours d’affilée&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n win(s) in a row!</source>
        <translation>
            <numerusform>Cela fait %n victoire d’affilée&#xa0;!</numerusform>
            <numerusform>Cela fait %n victoires d’affilée&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>That used up the last free {rank}. The {card} may still need one.</source>
        <translation>Il n’y a plus de {rank} libre. Votre {card} peut encore en avoir besoin.</translation>
    </message>
    <message numerus="yes">
        <source>Your best on this deal is %n move(s).</source>
        <translation>
            <numerusform>Votre record sur cette donne&#xa0;: %n coup.</numerusform>
            <numerusform>Votre record sur cette donne&#xa0;: %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every card can go up now.</source>
        <translation>Toutes les cartes peuvent monter.</translation>
    </message>
    <message>
        <source>This is practice: it doesn&apos;t count.</source>
        <translation>C’est un entraînement&#xa0;: ça ne compte pas.</translation>
    </message>
    <message>
        <source>Tip: point at a card. The cards that it could move onto light up.</source>
        <translation>Astuce&#xa0;: survolez une carte. Celles où elle pourrait se poser s’allument.</translation>
    </message>
    <message>
        <source>Tip: press a rank&apos;s key, and then Enter, to move a card.</source>
        <translation>Astuce&#xa0;: la touche d’un rang, puis Entrée, déplace une carte.</translation>
    </message>
    <message>
        <source>Can you beat that?</source>
        <translation>Ferez-vous mieux&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Your friend earned %n star(s).</source>
        <translation>
            <numerusform>Votre ami a obtenu %n étoile.</numerusform>
            <numerusform>Votre ami a obtenu %n étoiles.</numerusform>
        </translation>
    </message>
    <message>
        <source>A challenge!</source>
        <translation>Un défi&#xa0;!</translation>
    </message>
    <message>
        <source>Find the way to win. Take care: a tempting move loses.</source>
        <translation>Trouvez comment gagner. Attention&#xa0;: un coup tentant fait perdre.</translation>
    </message>
    <message>
        <source>{chapter}, {number} of {count}.</source>
        <translation>{chapter}, {number} sur {count}.</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>Début de la partie.</translation>
    </message>
    <message>
        <source>Asking the coach counts as help.</source>
        <translation>Consulter le coach compte comme une aide.</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Le jouer</translation>
    </message>
    <message>
        <source>Play step {number}</source>
        <translation>Jouer l’étape {number}</translation>
    </message>
    <message>
        <source>No earlier point was found from which you can win.</source>
        <translation>Aucune position gagnable n’a été trouvée plus tôt dans la partie.</translation>
    </message>
    <message>
        <source>No need to go back: you can still win.</source>
        <translation>Inutile de revenir en arrière&#xa0;: vous pouvez encore gagner.</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s). You can win from here.</source>
        <translation>
            <numerusform>Retour de %n coup. Ici, vous pouvez gagner.</numerusform>
            <numerusform>Retour de %n coups. Ici, vous pouvez gagner.</numerusform>
        </translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>Où était l’erreur&#xa0;?</translation>
    </message>
    <message>
        <source>Finish this game or today&apos;s deal first.</source>
        <translation>Terminez d’abord cette partie ou la donne du jour.</translation>
    </message>
    <message>
        <source>Won: {score}</source>
        <extracomment>{score} is such as &quot;3:07 · 71 moves&quot;. Keep a colon just before it: a friend&apos;s game finds the figures by that colon.</extracomment>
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
        <source>The review shows which moves are safe, so it counts as help.</source>
        <translation>L’analyse montre les coups sûrs&#xa0;: elle compte donc comme une aide.</translation>
    </message>
    <message>
        <source>Review this game now?</source>
        <translation>Analyser cette partie maintenant&#xa0;?</translation>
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
        <source>Review</source>
        <comment>a noun: the title above a game&apos;s review</comment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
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
        <source>An AI model made the translations. No native speaker has checked them.</source>
        <translation>Les traductions sont l’œuvre d’un modèle d’IA. Aucun locuteur natif ne les a relues.</translation>
    </message>
    <message>
        <source>Your games stay on this device. Nothing is ever sent.</source>
        <translation>Vos parties restent sur cet appareil. Rien n’est jamais envoyé.</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Version {version}</translation>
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
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Daily streak</source>
        <extracomment>Days in a row whose deal was won on the day.</extracomment>
        <translation>Jours d’affilée</translation>
    </message>
    <message>
        <source>You won every day of this month!</source>
        <translation>Vous avez gagné tous les jours de ce mois&#xa0;!</translation>
    </message>
    <message>
        <source>Won this month: {won} of {days}</source>
        <translation>Gagnées dans le mois&#xa0;: {won} sur {days}</translation>
    </message>
    <message>
        <source>Daily calendar</source>
        <translation>Calendrier des donnes</translation>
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
        <source>Play today’s deal</source>
        <translation>Jouer la donne du jour</translation>
    </message>
    <message>
        <source>Play this deal</source>
        <translation>Jouer cette donne</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Jours</translation>
    </message>
    <message>
        <source>Moves over par</source>
        <translation>Coups au-delà de l’objectif</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>difficulty</comment>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Drag</source>
        <comment>a gesture</comment>
        <translation>Glisser-déposer</translation>
    </message>
    <message>
        <source>Undo and redo, as far as you like.</source>
        <translation>Annuler et rétablir, sans limite.</translation>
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
        <source>Double-click or double-tap</source>
        <translation>Double-clic ou double appui</translation>
    </message>
    <message>
        <source>Hold the right button, or touch and hold</source>
        <translation>Clic droit maintenu ou appui long</translation>
    </message>
    <message>
        <source>To win, stack each suit from Ace to King.</source>
        <translation>Pour gagner, empilez chaque famille de l’as au roi.</translation>
    </message>
    <message>
        <source>Each suit has its own pile, its foundation. Drag the {card} there.</source>
        <translation>Chacune a sa pile, sa fondation. Glissez-y votre {card}.</translation>
    </message>
    <message>
        <source>A card can go on any card that is one higher.</source>
        <translation>Une carte va sur toute carte juste supérieure.</translation>
    </message>
    <message>
        <source>Colour and suit don&apos;t matter. Drag the {card} onto the {target}.</source>
        <translation>Peu importent couleur et famille. Glissez votre {card} sur votre {target}.</translation>
    </message>
    <message>
        <source>Now the {card} is free: nothing covers it.</source>
        <translation>Votre {card} est maintenant libre&#xa0;: plus rien dessus.</translation>
    </message>
    <message>
        <source>Cards move one at a time, never as a run.</source>
        <translation>Les cartes se déplacent une à une, jamais en suite.</translation>
    </message>
    <message>
        <source>To dig out the {ace}, first move the {card}.</source>
        <translation>Pour dégager votre {ace}, déplacez d’abord votre {card}.</translation>
    </message>
    <message>
        <source>Good.</source>
        <translation>Bien.</translation>
    </message>
    <message>
        <source>You dug it out!</source>
        <translation>Carte dégagée&#xa0;!</translation>
    </message>
    <message>
        <source>Send the {card} to its foundation.</source>
        <translation>Montez votre {card} sur sa fondation.</translation>
    </message>
    <message>
        <source>An empty column stays empty.</source>
        <translation>Une colonne vide reste vide.</translation>
    </message>
    <message>
        <source>Not even a King may move in.</source>
        <translation>Même un roi ne peut pas s’y installer.</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>a button: leave the lesson</comment>
        <translation>Passer</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>That move is fine too, but follow the arrow for now.</source>
        <translation>Ce coup est bon aussi, mais suivez la flèche pour l’instant.</translation>
    </message>
    <message>
        <source>Your turn: get the {card} to its foundation.</source>
        <translation>À vous&#xa0;: montez votre {card} sur sa fondation.</translation>
    </message>
    <message>
        <source>Not that one: find a place for the {card}.</source>
        <translation>Pas celle-là&#xa0;: trouvez une place pour votre {card}.</translation>
    </message>
    <message>
        <source>The best habit: dig out low cards first.</source>
        <translation>Le meilleur réflexe&#xa0;: dégager d’abord les petites cartes.</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>Jouer pour moi</translation>
    </message>
    <message>
        <source>The {card} went to its foundation by itself, since no card needs it.</source>
        <translation>La carte {card} est montée toute seule&#xa0;: aucune autre n’en a besoin.</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>a button: go on</comment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Now move the {card}. A double-click does it too.</source>
        <translation>Déplacez votre {card}. Un double-clic marche aussi.</translation>
    </message>
    <message>
        <source>“Hint” shows a good move.</source>
        <translation>«&#xa0;Indice&#xa0;» montre un bon coup.</translation>
    </message>
    <message>
        <source>“Can I win?” says if it&apos;s too late.</source>
        <translation>«&#xa0;Gagnable&#xa0;?&#xa0;» vous dit s’il est trop tard.</translation>
    </message>
    <message>
        <source>You&apos;re ready!</source>
        <translation>À vous de jouer&#xa0;!</translation>
    </message>
    <message>
        <source>Send a card up, or else to a good column.</source>
        <translation>Monter une carte, ou sinon la poser sur une bonne colonne.</translation>
    </message>
    <message>
        <source>Pick up a free card, then choose where it goes.</source>
        <translation>Prendre une carte libre, puis choisir où la poser.</translation>
    </message>
    <message>
        <source>Double-click a foundation</source>
        <translation>Double-clic sur une fondation</translation>
    </message>
    <message>
        <source>Send up that suit as far as it goes.</source>
        <translation>Monter cette famille autant que possible.</translation>
    </message>
    <message>
        <source>Point at a card</source>
        <translation>Survol d’une carte</translation>
    </message>
    <message>
        <source>See the cards that it could move onto.</source>
        <translation>Voir les cartes où elle pourrait se poser.</translation>
    </message>
    <message>
        <source>Point at a foundation</source>
        <translation>Survol d’une fondation</translation>
    </message>
    <message>
        <source>See the card that it waits for.</source>
        <translation>Voir la carte qu’elle attend.</translation>
    </message>
    <message>
        <source>Peek at a covered card.</source>
        <translation>Jeter un œil à une carte couverte.</translation>
    </message>
    <message>
        <source>Pick up a card by its rank, from Ace to King. Press again for another.</source>
        <translation>Prendre une carte par son rang, de l’as au roi. Appuyez encore pour une autre.</translation>
    </message>
    <message>
        <source>Choose a card.</source>
        <translation>Choisir une carte.</translation>
    </message>
    <message>
        <source>Jump to the next place that it can go.</source>
        <translation>Passer à sa prochaine place possible.</translation>
    </message>
    <message>
        <source>Pick it up or put it down. On a foundation, send up that suit.</source>
        <translation>La prendre ou la poser. Sur une fondation, monter cette famille.</translation>
    </message>
    <message>
        <source>Put the card back.</source>
        <translation>Reposer la carte.</translation>
    </message>
    <message>
        <source>Send up every card that no other can need.</source>
        <translation>Monter toutes les cartes dont aucune autre ne peut avoir besoin.</translation>
    </message>
    <message>
        <source>Get a hint. Press again to see the plan behind it.</source>
        <translation>Demander un indice. Appuyez encore pour voir le plan.</translation>
    </message>
    <message>
        <source>Open the menu. Keyboard shortcuts lists every key.</source>
        <translation>Ouvrir le menu. «&#xa0;Raccourcis clavier&#xa0;» donne toutes les touches.</translation>
    </message>
    <message>
        <source>A computer player wins {habits} of Baker&apos;s Dozen deals with these habits, and no undo. With only the four tips, it wins {tips}.</source>
        <extracomment>{habits} and {tips} are percentages.</extracomment>
        <translation>Avec ces réflexes, et sans rien annuler, un ordinateur gagne {habits} des donnes de Baker&apos;s Dozen. Avec les quatre conseils seuls, il en gagne {tips}.</translation>
    </message>
    <message>
        <source>Most games are lost in one of these ways.</source>
        <translation>La plupart des parties se perdent de l’une de ces façons.</translation>
    </message>
    <message>
        <source>Rules</source>
        <comment>a tab</comment>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Habits</source>
        <comment>a tab: what to do</comment>
        <translation>Réflexes</translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>a tab: advice on how to win</comment>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>Traps</source>
        <comment>a tab: ways to lose</comment>
        <translation>Pièges</translation>
    </message>
    <message>
        <source>Controls</source>
        <comment>a tab: the mouse and the keys</comment>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Learn in a minute</source>
        <translation>Apprendre en une minute</translation>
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
        <source>How it differs from Baker&apos;s Dozen</source>
        <translation>Ce qui change par rapport à Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>The same as in Baker&apos;s Dozen</source>
        <translation>Comme dans Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>as in golf: the moves in a short win</comment>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>The Kings</source>
        <translation>Les rois</translation>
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
        <source>Send every card up to the foundations: four piles, one for each suit. Each starts with its Ace and ends with its King.</source>
        <translation>Montez toutes les cartes sur les fondations&#xa0;: quatre piles, une par famille. Chacune va de l’as au roi.</translation>
    </message>
    <message>
        <source>A card is free when nothing covers it. Move one free card at a time, onto a card that is one higher. Any suit will do.</source>
        <translation>Une carte est libre quand rien ne la couvre. Déplacez une carte libre à la fois, sur une carte du rang juste au-dessus. Peu importe la famille.</translation>
    </message>
    <message>
        <source>What moves where</source>
        <translation>Les déplacements</translation>
    </message>
    <message numerus="yes">
        <source>You start with %n Ace(s) already up.</source>
        <translation>
            <numerusform>Vous commencez avec %n as déjà monté.</numerusform>
            <numerusform>Vous commencez avec %n as déjà montés.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are {columns} columns of {cards} cards, all face up. Nothing is hidden.</source>
        <translation>Il y a {columns} colonnes de {cards} cartes, toutes face visible. Rien n’est caché.</translation>
    </message>
    <message>
        <source>A King cannot move onto any card.</source>
        <translation>Un roi ne peut se poser sur aucune carte.</translation>
    </message>
    <message>
        <source>So Kings start at the back, out of your way.</source>
        <translation>Les rois commencent donc au fond, où ils ne gênent pas.</translation>
    </message>
    <message>
        <source>Kings stay where they are dealt, even in your way.</source>
        <translation>Les rois restent où ils tombent, même s’ils gênent.</translation>
    </message>
    <message>
        <source>Only a King can move into an empty column.</source>
        <translation>Seul un roi peut aller dans une colonne vide.</translation>
    </message>
    <message>
        <source>Any free card can move into an empty column.</source>
        <translation>Toute carte libre peut aller dans une colonne vide.</translation>
    </message>
    <message>
        <source>An empty column stays empty. No card can move into it.</source>
        <translation>Une colonne vide reste vide. Aucune carte ne peut y aller.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Le but du jeu</translation>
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
        <source>Sorted by {column}, lowest first</source>
        <extracomment>{column} is a heading, such as &quot;Date&quot;.</extracomment>
        <translation>Tri croissant par {column}</translation>
    </message>
    <message>
        <source>Sorted by {column}, highest first</source>
        <translation>Tri décroissant par {column}</translation>
    </message>
    <message>
        <source>Sort by</source>
        <extracomment>A button that opens a list of columns.</extracomment>
        <translation>Trier par</translation>
    </message>
    <message>
        <source>Reverse the order</source>
        <translation>Inverser l’ordre</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Each game you finish will be here, to review or play again.</source>
        <translation>Vos parties terminées seront ici, à analyser ou à rejouer.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a button or menu item: go through a game&apos;s moves</comment>
        <translation>Analyser</translation>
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
        <source>Daily</source>
        <extracomment>Follows the number of a day&apos;s deal, in a narrow column.</extracomment>
        <translation>Du jour</translation>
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
        <source>Play quiet sounds</source>
        <translation>Sons discrets</translation>
    </message>
    <message>
        <source>Cards</source>
        <comment>a setting: the design of the cards</comment>
        <translation>Cartes</translation>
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
        <source>Appearance</source>
        <comment>a tab of Preferences: how the game looks</comment>
        <translation>Apparence</translation>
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
        <source>Automatic</source>
        <comment>the layout that gives the largest cards</comment>
        <extracomment>This and the next two are captions of small pictures: about 11 letters fit.</extracomment>
        <translation>Auto</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>1 rangée</translation>
    </message>
    <message>
        <source>Two rows</source>
        <translation>2 rangées</translation>
    </message>
    <message>
        <source>On the left</source>
        <extracomment>The side of the table on which the foundations lie.</extracomment>
        <translation>À gauche</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>À droite</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>light or dark, as the system is</comment>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Fondations</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>a setting: the colour of the felt</comment>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>Layout</source>
        <comment>a setting: where the piles of cards lie</comment>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a setting: light or dark colours</comment>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Cards go up by themselves when it is safe</source>
        <translation>Monter les cartes automatiquement quand c’est sans risque</translation>
    </message>
    <message>
        <source>Warn me of</source>
        <comment>a setting, followed by an option such as “Risky moves”</comment>
        <translation>M’avertir</translation>
    </message>
    <message>
        <source>Nothing</source>
        <comment>an option of “Warn me of”</comment>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Risky moves, in my first games</source>
        <extracomment>This and the next three are options of &quot;Warn me of&quot;.</extracomment>
        <translation>Des coups risqués, à mes débuts</translation>
    </message>
    <message>
        <source>Risky moves</source>
        <translation>Des coups risqués</translation>
    </message>
    <message>
        <source>A lost game (counts as help)</source>
        <translation>D’une partie perdue (compte comme aide)</translation>
    </message>
    <message>
        <source>Risky moves and a lost game (counts as help)</source>
        <translation>Coups risqués et partie perdue (compte comme aide)</translation>
    </message>
    <message>
        <source>Light up</source>
        <comment>a setting: which cards are highlighted</comment>
        <translation>Éclairer</translation>
    </message>
    <message>
        <source>Where a card can go, after a moment</source>
        <extracomment>This and the next three are options of &quot;Light up&quot;.</extracomment>
        <translation>Les places d’une carte, après un instant</translation>
    </message>
    <message>
        <source>Where a card can go, at once</source>
        <translation>Les places d’une carte, tout de suite</translation>
    </message>
    <message>
        <source>The next cards to go up</source>
        <translation>Les prochaines cartes à monter</translation>
    </message>
    <message>
        <source>The next cards, and where a card can go</source>
        <translation>Les prochaines cartes et les places d’une carte</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>a setting: which figures the bar shows</comment>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>The clock and my moves</source>
        <translation>Le chrono et mes coups</translation>
    </message>
    <message>
        <source>Only the clock</source>
        <translation>Le chrono seulement</translation>
    </message>
    <message>
        <source>Only my moves</source>
        <translation>Mes coups seulement</translation>
    </message>
    <message>
        <source>No clock or moves</source>
        <translation>Ni chrono ni coups</translation>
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
        <source>Choose a game</source>
        <translation>Choisir une partie</translation>
    </message>
    <message>
        <source>Deal number or date</source>
        <translation>Numéro de donne ou date</translation>
    </message>
    <message>
        <source>Type a deal&apos;s number, or a date such as {day}.</source>
        <translation>Saisissez un numéro de donne, ou une date comme {day}.</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>You are playing {rules}.</source>
        <translation>Vous jouez à la variante {rules}.</translation>
    </message>
    <message>
        <source>Each rule set has its own statistics.</source>
        <translation>Chaque variante a ses propres statistiques.</translation>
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
        <source>Double-click an action to give it another key.</source>
        <translation>Double-cliquez sur une action pour changer sa touche.</translation>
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
        <source>Pick up a card by its rank</source>
        <extracomment>A row that opens to show the keys of the thirteen ranks.</extracomment>
        <translation>Prendre une carte par son rang</translation>
    </message>
    <message>
        <source>Change key</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>More</source>
        <comment>a button that opens a menu</comment>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>Ajouter une touche</translation>
    </message>
    <message>
        <source>Remove keys</source>
        <translation>Retirer les touches</translation>
    </message>
    <message>
        <source>Usual keys</source>
        <translation>Touches par défaut</translation>
    </message>
    <message>
        <source>Reset all</source>
        <comment>a button: give every action its usual keys</comment>
        <translation>Tout rétablir</translation>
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
        <source>no key</source>
        <translation>aucune touche</translation>
    </message>
    <message>
        <source>The keys that you chose will be forgotten.</source>
        <translation>Les touches que vous avez choisies seront oubliées.</translation>
    </message>
    <message>
        <source>Go back to the usual keys?</source>
        <translation>Revenir aux touches par défaut&#xa0;?</translation>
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
        <source>My data</source>
        <translation>Mes données</translation>
    </message>
    <message numerus="yes">
        <source>It’s too soon to tell. Finish %n more game(s) to find out.</source>
        <translation>
            <numerusform>Trop tôt pour le dire. Terminez encore %n partie pour le savoir.</numerusform>
            <numerusform>Trop tôt pour le dire. Terminez encore %n parties pour le savoir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Am I getting better?</source>
        <translation>Est-ce que je progresse&#xa0;?</translation>
    </message>
    <message>
        <source>Your last {count} games, and the {count} before</source>
        <extracomment>Follows &quot;Am I getting better?&quot;. The count is from 5 to 20.</extracomment>
        <translation>Vos {count} dernières parties, et les {count} d’avant</translation>
    </message>
    <message>
        <source>Won at the first try</source>
        <translation>Gagnées d’emblée</translation>
    </message>
    <message>
        <source>With no undo, restart or help</source>
        <translation>Sans annuler ni recommencer, et sans aide</translation>
    </message>
    <message>
        <source>Losing moves per game</source>
        <translation>Coups perdants par partie</translation>
    </message>
    <message>
        <source>What catches you most: {pattern}</source>
        <extracomment>{pattern} is the name of a kind of mistake, such as &quot;Buried key&quot;.</extracomment>
        <translation>Votre piège le plus fréquent&#xa0;: {pattern}</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>M’y entraîner</translation>
    </message>
    <message>
        <source>Five quick positions from real games will sharpen your eye.</source>
        <translation>Cinq positions rapides, tirées de vraies parties, pour aiguiser votre regard.</translation>
    </message>
    <message>
        <source>Start practising</source>
        <translation>M’entraîner</translation>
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
        <source>Marked: {move}, {pile}.</source>
        <extracomment>A screen reader says which move Enter would play: &quot;Marked: 7 of Hearts onto 8 of Clubs, Column 3.&quot;</extracomment>
        <translation>Sélection&#xa0;: {move}, {pile}.</translation>
    </message>
    <message>
        <source>{name}, highlighted</source>
        <extracomment>A card or an empty column that the coach has outlined.</extracomment>
        <translation>{name}, en évidence</translation>
    </message>
    <message numerus="yes">
        <source>{pile}, under %n card(s)</source>
        <translation>
            <numerusform>{pile}, sous %n carte</numerusform>
            <numerusform>{pile}, sous %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>{pile}, free</source>
        <extracomment>Where a card lies: &quot;Column 3, free&quot;. Nothing covers it.</extracomment>
        <translation>{pile}, carte libre</translation>
    </message>
    <message>
        <source>It moves onto one of these cards.</source>
        <extracomment>A screen reader then hears the four cards that are one rank higher, and where each lies.</extracomment>
        <translation>Cette carte se pose sur l’une des suivantes.</translation>
    </message>
    <message>
        <source>{pile}. Highlighted: {cards}</source>
        <extracomment>{pile} names a column and its cards; {cards} lists those that the coach has outlined.</extracomment>
        <translation>{pile}. En évidence&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>{pile}. Stuck: {cards}</source>
        <extracomment>{cards} lists the cards of that column that can never move again.</extracomment>
        <translation>{pile}. Blocage&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>{pile}. Moved last: {card}</source>
        <extracomment>{card} is the card that the latest move put on that pile.</extracomment>
        <translation>{pile}. Dernière carte jouée&#xa0;: {card}</translation>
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
        <translation>Votre {card} n’a nulle part où aller.</translation>
    </message>
    <message>
        <source>No card of that rank can move.</source>
        <translation>Aucune carte de ce rang ne peut bouger.</translation>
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
        <source>Why is it lost?</source>
        <translation>Pourquoi est-ce perdu&#xa0;?</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>Voir la solution</translation>
    </message>
    <message>
        <source>Aces</source>
        <extracomment>This and the next twelve name the keys that pick up a card of one rank.</extracomment>
        <translation>As</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Deux</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Trois</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Quatre</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Cinq</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Six</translation>
    </message>
    <message>
        <source>Sevens</source>
        <translation>Sept</translation>
    </message>
    <message>
        <source>Eights</source>
        <translation>Huit</translation>
    </message>
    <message>
        <source>Nines</source>
        <translation>Neuf</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>Dix</translation>
    </message>
    <message>
        <source>Jacks</source>
        <translation>Valets</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Dames</translation>
    </message>
    <message>
        <source>Kings</source>
        <translation>Rois</translation>
    </message>
    <message>
        <source>Go to the first move</source>
        <translation>Aller au premier coup</translation>
    </message>
    <message>
        <source>Go to the last move</source>
        <translation>Aller au dernier coup</translation>
    </message>
    <message>
        <source>Mark this position</source>
        <translation>Marquer cette position</translation>
    </message>
    <message>
        <source>Return to the marked position</source>
        <translation>Revenir à la position marquée</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Practice</source>
        <comment>a button: start a round of drills</comment>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Undo the mistake</source>
        <extracomment>A button: undo to the last position from which the game can be won.</extracomment>
        <translation>Annuler l’erreur</translation>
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
        <source>Paste a position or result</source>
        <translation>Coller une position ou un résultat</translation>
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
        <source>Step back</source>
        <extracomment>Go back by one move.</extracomment>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Step on</source>
        <extracomment>Go forward by one move.</extracomment>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Watch par</source>
        <translation>Partie modèle</translation>
    </message>
    <message>
        <source>You can still win from here.</source>
        <translation>Ici, vous pouvez encore gagner.</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Erreur suivante</translation>
    </message>
    <message>
        <source>Move {number}: {move}.</source>
        <extracomment>{move} is such as &quot;8♥ onto 9♣&quot;.</extracomment>
        <translation>Coup {number}&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>Move any card to see what would have happened.</source>
        <translation>Déplacez une carte pour voir ce qui serait arrivé.</translation>
    </message>
    <message>
        <source>This game could not be won from the start.</source>
        <translation>Cette partie était perdue dès le début.</translation>
    </message>
    <message>
        <source>This move loses, but you took it back.</source>
        <translation>Ce coup perd, mais vous l’avez annulé.</translation>
    </message>
    <message>
        <source>Your last move lost the game.</source>
        <translation>Votre dernier coup a fait perdre la partie.</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s): this one lost the game.</source>
        <extracomment>The cards have just been wound back. &quot;This one&quot; is a move, shown by a red arrow.</extracomment>
        <translation>
            <numerusform>Retour de %n coup&#xa0;: celui-ci a fait perdre.</numerusform>
            <numerusform>Retour de %n coups&#xa0;: celui-ci a fait perdre.</numerusform>
        </translation>
    </message>
    <message>
        <source>No wasted move found</source>
        <translation>Aucun coup inutile trouvé</translation>
    </message>
    <message numerus="yes">
        <source>%n extra move(s) in all</source>
        <translation>
            <numerusform>%n coup en trop au total</numerusform>
            <numerusform>%n coups en trop au total</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n move(s).</source>
        <translation>
            <numerusform>Vous avez joué %n coup.</numerusform>
            <numerusform>Vous avez joué %n coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We found a win in %n move(s).</source>
        <translation>
            <numerusform>Nous avons trouvé une victoire en %n coup.</numerusform>
            <numerusform>Nous avons trouvé une victoire en %n coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We found a win in %n move(s): that beats par!</source>
        <translation>
            <numerusform>Nous avons trouvé une victoire en %n coup&#xa0;: mieux que l’objectif&#xa0;!</numerusform>
            <numerusform>Nous avons trouvé une victoire en %n coups&#xa0;: mieux que l’objectif&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a button: leave the review</comment>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Speed: slow</source>
        <translation>Vitesse&#xa0;: lente</translation>
    </message>
    <message>
        <source>Speed: normal</source>
        <translation>Vitesse&#xa0;: normale</translation>
    </message>
    <message>
        <source>Speed: fast</source>
        <translation>Vitesse&#xa0;: rapide</translation>
    </message>
    <message>
        <source>And that is a win.</source>
        <translation>Et voilà, c’est gagné.</translation>
    </message>
    <message>
        <source>You played this move.</source>
        <translation>C’est le coup que vous avez joué.</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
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
        <extracomment>Also a button of the bar, so keep it short.</extracomment>
        <translation>Gagnable&#xa0;?</translation>
    </message>
    <message>
        <source>Par is the number of moves in a very good win. It can be beaten.</source>
        <translation>L’objectif est le nombre de coups d’une très belle victoire. On peut le battre.</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>the number of a move in a game</comment>
        <translation>Coup</translation>
    </message>
    <message numerus="yes">
        <source>It cost %n extra move(s).</source>
        <translation>
            <numerusform>Cela a coûté %n coup de trop.</numerusform>
            <numerusform>Cela a coûté %n coups de trop.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some of the data cannot be read</source>
        <translation>Certaines données sont illisibles</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Résolu&#xa0;!</translation>
    </message>
    <message>
        <source>Start this puzzle?</source>
        <translation>Commencer ce casse-tête&#xa0;?</translation>
    </message>
    <message>
        <source>Solved at the first try</source>
        <translation>Résolu du premier coup</translation>
    </message>
    <message>
        <source>Solved later</source>
        <translation>Résolu plus tard</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>Résolu avec aide</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Casse-têtes</translation>
    </message>
    <message>
        <source>Small endgames. In each, a tempting move loses.</source>
        <translation>De petites finales. Dans chacune, un coup tentant fait perdre.</translation>
    </message>
    <message>
        <source>Solved</source>
        <comment>of puzzles</comment>
        <translation>Résolus</translation>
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
        <source>Play puzzle {number}</source>
        <translation>Jouer le n°&#xa0;{number}</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Casse-tête {number}</translation>
    </message>
    <message>
        <source>That frees the {card}.</source>
        <translation>Cela libère votre {card}.</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low} under it.</source>
        <translation>Votre {card} ne peut pas monter avant la carte {low}, qui est dessous.</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low}, which lies under the {cover}.</source>
        <translation>Votre {card} ne peut pas monter avant la carte {low}, qui est sous votre {cover}.</translation>
    </message>
    <message>
        <source>The {card} lies under the {cover}.</source>
        <translation>Votre {card} est sous votre {cover}.</translation>
    </message>
    <message>
        <source>If the {card} goes up, the {other} cannot move onto it.</source>
        <translation>Si votre {card} monte, votre {other} ne pourra pas s’y poser.</translation>
    </message>
    <message>
        <source>The {card} could use an empty column, but each holds a stuck card.</source>
        <translation>Une colonne vide aiderait votre {card}, mais chaque colonne contient une carte bloquée.</translation>
    </message>
    <message>
        <source>The {card} is a King, so it cannot move onto a card.</source>
        <translation>Votre {card} ne peut se poser sur aucune carte&#xa0;: c’est un roi.</translation>
    </message>
    <message>
        <source>The {card} needs a free {rank}. All that are left lie under {covers}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King. {covers} lists 1 to 4 cards.</extracomment>
        <translation>Pas de {rank} libre pour votre {card}. Les cartes restantes de ce rang sont toutes couvertes par&#xa0;: {covers}.</translation>
    </message>
    <message>
        <source>The {card} needs a free {rank}, but it covers every one that is left.</source>
        <translation>Pas de {rank} libre pour la carte {card}&#xa0;: elle couvre toutes celles qui restent de ce rang.</translation>
    </message>
    <message>
        <source>The {card} needs a free {rank}. All that it could reach lie under {covers}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King. {covers} lists 1 to 3 cards.</extracomment>
        <translation>Pas de {rank} libre pour la carte {card}. Les cartes de ce rang qu’elle ne couvre pas elle-même sont sous&#xa0;: {covers}.</translation>
    </message>
    <message>
        <source>Any other {rank} lies under {covers}.</source>
        <translation>Les autres cartes de ce rang ({rank}) sont couvertes par&#xa0;: {covers}.</translation>
    </message>
    <message>
        <source>The {card} could move onto the {parent}, but would then block it.</source>
        <translation>Votre {card} pourrait aller sur la carte {parent}, mais la bloquerait alors.</translation>
    </message>
    <message>
        <source>{cards} each need a free {rank}. Until a stuck card moves, only {parents} can be reached.</source>
        <extracomment>{cards} lists 2 to 4 cards, and {parents} fewer than that.</extracomment>
        <translation>Les cartes {cards} ont chacune besoin d’une carte libre de rang {rank}. Tant qu’aucune carte bloquée ne bouge, il n’y a à portée que&#xa0;: {parents}.</translation>
    </message>
    <message>
        <source>Dig out low cards</source>
        <translation>Dégagez les petites cartes</translation>
    </message>
    <message>
        <source>Move cards off lower cards, not over them: the lower those are, the more it matters.</source>
        <translation>Ôtez les cartes qui en couvrent de plus petites, et évitez d’en rajouter&#xa0;: plus celles du dessous sont petites, plus cela compte.</translation>
    </message>
    <message>
        <source>Keep a way out</source>
        <translation>Gardez une issue</translation>
    </message>
    <message>
        <source>Every card that lies over a lower one needs a place to go: keep one free, or just one move from free.</source>
        <translation>Toute carte qui en couvre une plus petite a besoin d’une place&#xa0;: gardez-en une libre, ou à un coup de l’être.</translation>
    </message>
    <message>
        <source>Leave the last card</source>
        <translation>Laissez la dernière carte</translation>
    </message>
    <message>
        <source>Leave a column&apos;s last card where it is until it goes up.</source>
        <translation>Laissez en place la dernière carte d’une colonne, jusqu’à ce qu’elle monte.</translation>
    </message>
    <message>
        <source>Mind your own suit</source>
        <translation>Méfiez-vous de la famille</translation>
    </message>
    <message>
        <source>Keep a card off any column that holds a lower card of its own suit.</source>
        <translation>Ne posez pas une carte sur une colonne qui en contient une plus petite de sa famille.</translation>
    </message>
    <message>
        <source>Free the next card</source>
        <translation>Libérez la suivante</translation>
    </message>
    <message>
        <source>Look for a move that frees a card that can go up.</source>
        <translation>Cherchez un coup qui libère une carte prête à monter.</translation>
    </message>
    <message>
        <source>The {card} took an empty column.</source>
        <translation>Votre {card} a pris une colonne vide.</translation>
    </message>
    <message>
        <source>The {card} went up, so no card can move onto it.</source>
        <translation>La carte {card} est montée&#xa0;: plus rien ne peut s’y poser.</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}.</source>
        <translation>Votre {card} a couvert votre {parent}.</translation>
    </message>
    <message>
        <source>The {card} went up, and it was the last free {rank}.</source>
        <translation>La carte {card} est montée&#xa0;: il n’y a plus de {rank} libre.</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}, the last free {rank}.</source>
        <translation>Votre {card} a couvert votre {parent}&#xa0;: il n’y a plus de {rank} libre.</translation>
    </message>
    <message>
        <source>Some of these cards can move, but they can never all get clear. We tried every order.</source>
        <translation>Certaines de ces cartes peuvent bouger, mais jamais elles ne se dégageront toutes. Nous avons essayé tous les ordres.</translation>
    </message>
    <message>
        <source>Some cards can still move, so let&apos;s try: {moves}.</source>
        <extracomment>{moves} lists one to seven moves, each such as &quot;8♥ onto 9♣&quot;.</extracomment>
        <translation>Des cartes peuvent encore bouger, essayons&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>We tried every other way too, and each gets stuck.</source>
        <translation>Nous avons essayé toutes les autres voies&#xa0;: chacune se bloque.</translation>
    </message>
    <message>
        <source>You need the {low}, but the {card} is in the way.</source>
        <translation>Il vous faut votre {low}, mais votre {card} gêne.</translation>
    </message>
    <message>
        <source>So the {card} traps the {low} for good.</source>
        <translation>Votre {card} bloque donc votre {low} à jamais.</translation>
    </message>
    <message>
        <source>These cards all wait for one another. So the {card} traps the {low} for good.</source>
        <translation>Toutes ces cartes s’attendent mutuellement. Votre {card} bloque donc votre {low} à jamais.</translation>
    </message>
    <message>
        <source>Up too soon</source>
        <translation>Montée trop tôt</translation>
    </message>
    <message>
        <source>A card goes up while another still needs to move onto it.</source>
        <translation>Une carte monte alors qu’une autre a encore besoin de s’y poser.</translation>
    </message>
    <message>
        <source>Before the last free card of a rank goes up, check that no card still needs it.</source>
        <translation>Avant de monter la dernière carte libre d’un rang, vérifiez qu’aucune autre n’en a encore besoin.</translation>
    </message>
    <message>
        <source>Own-suit trap</source>
        <translation>Piège de famille</translation>
    </message>
    <message>
        <source>A card lies over a lower card of its own suit, with nowhere left to move.</source>
        <translation>Une carte en couvre une plus petite de sa famille, et n’a plus où aller.</translation>
    </message>
    <message>
        <source>Keep a way out for any card that lies over a lower card of its own suit.</source>
        <translation>Gardez une issue pour toute carte qui en couvre une plus petite de sa famille.</translation>
    </message>
    <message>
        <source>Musical chairs</source>
        <extracomment>The party game in which there is one seat too few.</extracomment>
        <translation>Chaises musicales</translation>
    </message>
    <message>
        <source>Two cards need the last free place, and only one can have it.</source>
        <translation>Deux cartes ont besoin de la dernière place libre, et une seule l’aura.</translation>
    </message>
    <message>
        <source>When places run out, give the last one to the card that needs it most.</source>
        <translation>Quand les places manquent, donnez la dernière à la carte qui en a le plus besoin.</translation>
    </message>
    <message>
        <source>Crossed columns</source>
        <translation>Blocage croisé</translation>
    </message>
    <message>
        <source>Two cards each cover a card that the other needs.</source>
        <translation>Deux cartes couvrent chacune une carte dont l’autre a besoin.</translation>
    </message>
    <message>
        <source>When free places run short, first move the card that covers what others need.</source>
        <translation>Quand les places libres se font rares, déplacez d’abord la carte qui couvre ce dont les autres ont besoin.</translation>
    </message>
    <message>
        <source>Buried key</source>
        <extracomment>The key is a card that is needed to get any further.</extracomment>
        <translation>Clé enterrée</translation>
    </message>
    <message>
        <source>A card lands above one that you still need, and cannot move off again.</source>
        <translation>Une carte atterrit au-dessus d’une autre encore utile, et ne peut plus repartir.</translation>
    </message>
    <message>
        <source>Before you cover the last free card of a rank, look at what lies under it.</source>
        <translation>Avant de couvrir la dernière carte libre d’un rang, regardez ce qu’il y a dessous.</translation>
    </message>
    <message>
        <source>No deal of {rules} leads to this board. It fits {others}.</source>
        <extracomment>{others} lists one or more rule sets.</extracomment>
        <translation>Aucune donne de {rules} ne mène à cette position. Elle convient à&#xa0;: {others}.</translation>
    </message>
    <message>
        <source>No deal of {rules} leads to this board. It looks like FreeCell.</source>
        <translation>Aucune donne de {rules} ne mène à cette position. On dirait du FreeCell.</translation>
    </message>
    <message>
        <source>No deal of {rules} leads to this board.</source>
        <translation>Aucune donne de {rules} ne mène à cette position.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>No way to win this deal is known.</source>
        <translation>On ne connaît aucun moyen de gagner cette donne.</translation>
    </message>
    <message>
        <source>This is the last point at which you could win.</source>
        <translation>C’est le dernier moment où vous pouviez gagner.</translation>
    </message>
    <message>
        <source>Endgames with one suit behind</source>
        <translation>Finales&#xa0;: une famille à la traîne</translation>
    </message>
    <message>
        <source>Endgames: what to cover</source>
        <translation>Finales&#xa0;: que couvrir</translation>
    </message>
    <message>
        <source>Endgames: what to keep free</source>
        <translation>Finales&#xa0;: que garder libre</translation>
    </message>
    <message>
        <source>Endgames: where to dig</source>
        <translation>Finales&#xa0;: où creuser</translation>
    </message>
    <message>
        <source>Send the {card} up.</source>
        <translation>Montez votre {card}.</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>valet</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>dame</translation>
    </message>
    <message>
        <source>King</source>
        <translation>roi</translation>
    </message>
    <message>
        <source>Just play</source>
        <translation>Jouer tout de suite</translation>
    </message>
    <message>
        <source>Your last game could no longer be won.</source>
        <translation>Votre dernière partie ne pouvait plus être gagnée.</translation>
    </message>
    <message>
        <source>Your last game was as good as won, so it counts as a win.</source>
        <translation>Votre dernière partie était pour ainsi dire gagnée&#xa0;: elle compte comme une victoire.</translation>
    </message>
    <message>
        <source>Another program is using the file</source>
        <translation>Un autre programme utilise le fichier</translation>
    </message>
    <message>
        <source>Careful: that uses up the last free {rank}. The {card} may still need one.</source>
        <extracomment>{rank} is such as &quot;8&quot; or &quot;Queen&quot;.</extracomment>
        <translation>Attention&#xa0;: il ne resterait plus de {rank} libre. Votre {card} peut encore en avoir besoin.</translation>
    </message>
    <message>
        <source>Replace {file}?</source>
        <translation>Remplacer {file}&#xa0;?</translation>
    </message>
    <message>
        <source>Replace</source>
        <comment>a button: write over a file</comment>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>There is already a file with that name.</source>
        <translation>Un fichier porte déjà ce nom.</translation>
    </message>
    <message>
        <source>Getting better</source>
        <extracomment>This and the next two say how the player&apos;s latest games compare with earlier ones.</extracomment>
        <translation>En progrès</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Pas de changement net</translation>
    </message>
    <message>
        <source>Slipping</source>
        <translation>En baisse</translation>
    </message>
    <message>
        <source>Too few games to tell yet</source>
        <translation>Encore trop peu de parties</translation>
    </message>
    <message>
        <source>Before</source>
        <comment>earlier games</comment>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Now</source>
        <comment>the latest games</comment>
        <translation>Maintenant</translation>
    </message>
    <message>
        <source>One for a win, two without help, and three within par.</source>
        <translation>Une pour la victoire, deux sans aide, trois si l’objectif est atteint.</translation>
    </message>
    <message>
        <source>Stars earned</source>
        <translation>Étoiles obtenues</translation>
    </message>
    <message>
        <source>Not rated</source>
        <extracomment>Games whose difficulty is not known.</extracomment>
        <translation>Non évaluée</translation>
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
        <source>Practice level: {level} of 100</source>
        <translation>Niveau d’entraînement&#xa0;: {level} sur 100</translation>
    </message>
    <message>
        <source>Careful</source>
        <extracomment>One short word on a card, where a move would use up the last free card of a rank.</extracomment>
        <translation>Risqué</translation>
    </message>
    <message>
        <source>Before a card goes up, check that no other card still needs it.</source>
        <translation>Avant de monter une carte, vérifiez qu’aucune autre n’en a encore besoin.</translation>
    </message>
    <message>
        <source>Before you fill an empty column, see which card needs it most.</source>
        <translation>Avant de remplir une colonne vide, voyez quelle carte en a le plus besoin.</translation>
    </message>
    <message>
        <source>Before you cover a card, see what else needs it, and what lies under it.</source>
        <translation>Avant de couvrir une carte, voyez qui d’autre en a besoin, et ce qu’il y a dessous.</translation>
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
        <translation>Montez d’abord votre {card}.</translation>
    </message>
    <message>
        <source>Start with {card} onto {target}.</source>
        <translation>Commencez par {card} sur {target}.</translation>
    </message>
    <message>
        <source>Start with the {card}.</source>
        <translation>Commencez par votre {card}.</translation>
    </message>
    <message>
        <source>The {moved} takes an empty column that you cannot spare.</source>
        <translation>Votre {moved} prend une colonne vide indispensable.</translation>
    </message>
    <message>
        <source>The {moved} takes the only empty column.</source>
        <translation>Votre {moved} prend la seule colonne vide.</translation>
    </message>
    <message>
        <source>The {moved} goes up too soon.</source>
        <translation>Votre {moved} monte trop tôt.</translation>
    </message>
    <message>
        <source>The {moved} goes up, but you cannot spare that {rank}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King.</extracomment>
        <translation>Votre {moved} monte, mais cette carte de rang {rank} est indispensable.</translation>
    </message>
    <message>
        <source>The {moved} takes the last free {rank}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King.</extracomment>
        <translation>Votre {moved} ne laisse plus de {rank} libre.</translation>
    </message>
    <message>
        <source>The {moved} takes a free {rank} that you cannot spare.</source>
        <translation>Votre {moved} prend une carte libre de rang {rank}, indispensable.</translation>
    </message>
    <message>
        <source>The {card} will need it later.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>Votre {card} aura besoin de cette place.</translation>
    </message>
    <message>
        <source>The {card} needs it first, to uncover another {rank}: the {goal}.</source>
        <extracomment>&quot;It&quot; is the card to move onto that the sentence before named.</extracomment>
        <translation>Votre {card} doit d’abord y aller, pour libérer une autre carte de rang {rank}&#xa0;: {goal}.</translation>
    </message>
    <message>
        <source>The {card} needs it first, to unblock the {goal}.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>Votre {card} doit d’abord y aller, pour débloquer votre {goal}.</translation>
    </message>
    <message>
        <source>The {card} needs it first, so that the {goal} can go up.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>Votre {card} doit d’abord y aller, pour que votre {goal} puisse monter.</translation>
    </message>
    <message>
        <source>The {card} needs it first, to free the {goal} for another card.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>Votre {card} doit d’abord y aller, afin de libérer votre {goal} pour une autre carte.</translation>
    </message>
    <message>
        <source>The {card} needs it first, to empty a column for the {goal}.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>Votre {card} doit d’abord y aller, afin de vider une colonne pour votre {goal}.</translation>
    </message>
    <message>
        <source>The {moved} is in the way there.</source>
        <translation>Votre {moved} gêne à cet endroit.</translation>
    </message>
    <message>
        <source>The {moved} blocks a column that you need empty, for the {goal}.</source>
        <translation>Votre {moved} bloque une colonne qui doit être vide pour votre {goal}.</translation>
    </message>
    <message>
        <source>The {moved} buries the {goal}, which another card needs.</source>
        <translation>Votre {moved} enterre votre {goal}, dont une autre carte a besoin.</translation>
    </message>
    <message>
        <source>The {moved} buries the {goal}, and has no other free {rank} to move to.</source>
        <translation>Votre {moved} enterre votre {goal}, et n’a pas d’autre {rank} libre où aller.</translation>
    </message>
    <message>
        <source>The {moved} keeps the {goal} from going up.</source>
        <translation>Votre {moved} empêche votre {goal} de monter.</translation>
    </message>
    <message>
        <source>The {card} has to go up first.</source>
        <translation>Votre {card} doit d’abord monter.</translation>
    </message>
    <message>
        <source>The {card} has to move away first.</source>
        <translation>Votre {card} doit d’abord partir.</translation>
    </message>
    <message>
        <source>The {card} moved in time.</source>
        <translation>Votre {card} a bougé à temps.</translation>
    </message>
    <message>
        <source>The {card} moved in time, so you can still dig out the {goal}.</source>
        <translation>Votre {card} a bougé à temps&#xa0;: vous pouvez encore dégager votre {goal}.</translation>
    </message>
    <message>
        <source>The {card} moved in time, and the {goal} is free.</source>
        <translation>Votre {card} a bougé à temps, et votre {goal} est libre.</translation>
    </message>
    <message>
        <source>Before you use the last free card of a rank, look for another.</source>
        <translation>Avant d’utiliser la dernière carte libre d’un rang, cherchez-en une autre.</translation>
    </message>
    <message>
        <source>Before you dig, find a place for every card that is in the way.</source>
        <translation>Avant de creuser, trouvez une place pour chaque carte qui gêne.</translation>
    </message>
    <message>
        <source>Before you cover a card, check that it will not have to move.</source>
        <translation>Avant de couvrir une carte, vérifiez qu’elle n’aura pas à bouger.</translation>
    </message>
    <message>
        <source>Before you move a card, ask which card that frees.</source>
        <translation>Avant de déplacer une carte, demandez-vous laquelle cela libère.</translation>
    </message>
    <message>
        <source>The {moved} is the last free {rank}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King.</extracomment>
        <translation>Il n’y a pas d’autre {rank} libre que votre {moved}.</translation>
    </message>
    <message numerus="yes">
        <source>But you can uncover another in %n move(s): the {card}.</source>
        <extracomment>&quot;Another&quot; is another card of the rank that the sentence before named.</extracomment>
        <translation>
            <numerusform>Mais vous pouvez libérer une carte de ce rang en %n coup&#xa0;: {card}.</numerusform>
            <numerusform>Mais vous pouvez libérer une carte de ce rang en %n coups&#xa0;: {card}.</numerusform>
        </translation>
    </message>
    <message>
        <source>But the {cover} can move, and uncover another: the {card}.</source>
        <extracomment>&quot;Another&quot; is another card of the rank that the sentence before named.</extracomment>
        <translation>Mais votre {cover} peut bouger et libérer une carte de ce rang&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>The {moved} covers the {card}.</source>
        <translation>Votre {moved} couvre votre {card}.</translation>
    </message>
    <message>
        <source>The {moved} takes an empty column.</source>
        <translation>Votre {moved} prend une colonne vide.</translation>
    </message>
    <message>
        <source>The {moved} takes the {card}.</source>
        <extracomment>One card is put on another.</extracomment>
        <translation>Votre {moved} se pose sur votre {card}.</translation>
    </message>
    <message>
        <source>The short way needs the {card} to get off the {goal}.</source>
        <translation>Pour le raccourci, votre {card} doit libérer votre {goal}.</translation>
    </message>
    <message>
        <source>The short way sends the {card} straight up.</source>
        <translation>Le raccourci monte votre {card} directement.</translation>
    </message>
    <message>
        <source>The short way needs the {card} to move.</source>
        <translation>Pour le raccourci, votre {card} doit bouger.</translation>
    </message>
    <message>
        <source>The short way keeps that place for the {card}, which covers the {goal}.</source>
        <extracomment>&quot;That place&quot; is the card to move onto, or the column, that the sentence before named.</extracomment>
        <translation>Le raccourci garde cette place pour votre {card}, qui couvre votre {goal}.</translation>
    </message>
    <message>
        <source>The short way keeps that place for the {card}.</source>
        <extracomment>&quot;That place&quot; is the card to move onto, or the column, that the sentence before named.</extracomment>
        <translation>Le raccourci garde cette place pour votre {card}.</translation>
    </message>
    <message>
        <source>The short way leaves the {card} where it is.</source>
        <translation>Le raccourci laisse votre {card} en place.</translation>
    </message>
    <message>
        <source>The short way does not start with this move of the {card}.</source>
        <translation>Le raccourci ne commence pas par ce coup de votre {card}.</translation>
    </message>
    <message>
        <source>The {card} went onto the {first}.</source>
        <translation>La carte {card} est allée sur votre {first}.</translation>
    </message>
    <message>
        <source>The {card} went to an empty column.</source>
        <translation>La carte {card} est allée dans une colonne vide.</translation>
    </message>
    <message>
        <source>The {card} went onto the {first}, and back again.</source>
        <translation>La carte {card} est allée sur votre {first}, puis est revenue.</translation>
    </message>
    <message>
        <source>The {card} went onto the {first}, then onto the {second}.</source>
        <translation>La carte {card} est allée sur votre {first}, puis sur votre {second}.</translation>
    </message>
    <message numerus="yes">
        <source>The {card} moved %n time(s).</source>
        <translation>
            <numerusform>La carte {card} a bougé %n fois.</numerusform>
            <numerusform>La carte {card} a bougé %n fois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It needed only %n move(s).</source>
        <extracomment>&quot;It&quot; is a card, here and in the texts that begin &quot;It could have&quot;.</extracomment>
        <translation>
            <numerusform>Il suffisait de %n coup.</numerusform>
            <numerusform>Il suffisait de %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>It could have waited, and gone straight up.</source>
        <translation>Elle aurait pu attendre, puis monter directement.</translation>
    </message>
    <message>
        <source>It could have gone straight up.</source>
        <translation>Elle aurait pu monter directement.</translation>
    </message>
    <message>
        <source>It could have waited, and moved once, to an empty column.</source>
        <translation>Elle aurait pu attendre, et bouger une seule fois, vers une colonne vide.</translation>
    </message>
    <message>
        <source>It could have moved once, to an empty column.</source>
        <translation>Elle aurait pu bouger une seule fois, vers une colonne vide.</translation>
    </message>
    <message>
        <source>It could have waited, and moved once, onto the {card}.</source>
        <translation>Elle aurait pu attendre, et bouger une seule fois, sur votre {card}.</translation>
    </message>
    <message>
        <source>It could have moved once, onto the {card}.</source>
        <translation>Elle aurait pu bouger une seule fois, sur votre {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Your friend won with %n move(s) in {time}.</source>
        <extracomment>This and the next three tell of a result that a friend shared. {time} is such as 3:07.</extracomment>
        <translation>
            <numerusform>Votre ami a gagné en %n coup et {time}.</numerusform>
            <numerusform>Votre ami a gagné en %n coups et {time}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your friend won with %n move(s).</source>
        <translation>
            <numerusform>Votre ami a gagné en %n coup.</numerusform>
            <numerusform>Votre ami a gagné en %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your friend won in {time}.</source>
        <translation>Votre ami a gagné en {time}.</translation>
    </message>
    <message>
        <source>Your friend won this deal.</source>
        <translation>Votre ami a gagné cette donne.</translation>
    </message>
    <message>
        <source>You were faster, and took fewer moves!</source>
        <translation>Vous avez été plus rapide, en moins de coups&#xa0;!</translation>
    </message>
    <message>
        <source>You took fewer moves!</source>
        <translation>Vous avez joué moins de coups&#xa0;!</translation>
    </message>
    <message>
        <source>You took as many moves, and were faster!</source>
        <translation>Vous avez joué autant de coups, mais plus vite&#xa0;!</translation>
    </message>
    <message>
        <source>You took just as many moves.</source>
        <translation>Vous avez joué autant de coups.</translation>
    </message>
    <message>
        <source>You were faster, but took more moves.</source>
        <translation>Vous avez été plus rapide, mais en plus de coups.</translation>
    </message>
    <message>
        <source>You took more moves this time.</source>
        <translation>Vous avez joué plus de coups cette fois.</translation>
    </message>
    <message>
        <source>{path} is damaged.</source>
        <translation>Le fichier {path} est endommagé.</translation>
    </message>
    <message>
        <source>{path} is missing.</source>
        <translation>Le fichier {path} est introuvable.</translation>
    </message>
    <message>
        <source>{path} is from a newer version of the game.</source>
        <translation>Le fichier {path} vient d’une version plus récente du jeu.</translation>
    </message>
    <message>
        <source>{path} is damaged, or from a newer version of the game.</source>
        <translation>Le fichier {path} est endommagé, ou vient d’une version plus récente du jeu.</translation>
    </message>
    <message>
        <source>{cause}: {path}</source>
        <extracomment>{cause} is such as &quot;Permission denied&quot;.</extracomment>
        <translation>{cause}&#xa0;: {path}</translation>
    </message>
    <message>
        <source>Play another game</source>
        <extracomment>This and the next are headings above buttons.</extracomment>
        <translation>Jouer une autre partie</translation>
    </message>
    <message>
        <source>Keep or share this game</source>
        <translation>Garder ou partager cette partie</translation>
    </message>
    <message>
        <source>Your games are not being saved…</source>
        <translation>Vos parties ne sont pas enregistrées…</translation>
    </message>
    <message>
        <source>Your games are not being backed up…</source>
        <translation>Vos parties n’ont pas de copie de secours à jour…</translation>
    </message>
    <message>
        <source>Your settings are not being saved…</source>
        <translation>Vos préférences ne sont pas enregistrées…</translation>
    </message>
    <message>
        <source>With help</source>
        <extracomment>Said in the bar of a game in which the coach has helped.</extracomment>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>The coach has helped with this deal, so a win earns one star.</source>
        <translation>Le coach a aidé sur cette donne&#xa0;: une victoire rapporte donc une étoile.</translation>
    </message>
</context>
</TS>
