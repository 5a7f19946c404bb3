<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>The 9 uncovers a 2, and keeps off the 3.</source>
        <extracomment>This and the following texts describe a picture. Numbers are ranks of cards.</extracomment>
        <translation>O 9 libera um 2 e não cobre o 3.</translation>
    </message>
    <message>
        <source>The other 7 needs that 8 to get off the 3.</source>
        <translation>O outro 7 precisa desse 8 para sair de cima do 3.</translation>
    </message>
    <message>
        <source>Move this 6, and you have one column fewer to play on.</source>
        <translation>Se mover este 6, você fica com uma coluna a menos para jogar.</translation>
    </message>
    <message>
        <source>The 4 has to go up first, so the 8 would have to move again.</source>
        <translation>O 4 tem que subir antes, então o 8 teria que se mover de novo.</translation>
    </message>
    <message>
        <source>One move, and the Ace can go up.</source>
        <translation>Uma jogada, e o ás já pode subir.</translation>
    </message>
    <message>
        <source>Free Aces and Twos first.</source>
        <translation>Libere primeiro os ases e as cartas 2.</translation>
    </message>
    <message>
        <source>A suit cannot get started without them.</source>
        <translation>Sem eles, nenhum naipe sai do lugar.</translation>
    </message>
    <message>
        <source>Cover the card you will need last.</source>
        <translation>Cubra a carta que você vai usar por último.</translation>
    </message>
    <message>
        <source>The 8 has two places to go. You will need the 2 long before the King.</source>
        <translation>O 8 tem dois lugares para ir. Você vai precisar do 2 bem antes do rei.</translation>
    </message>
    <message>
        <source>Keep a card that another still needs.</source>
        <translation>Segure a carta de que outra ainda precisa.</translation>
    </message>
    <message>
        <source>A card that goes up never comes back. The 5 needs this 6 to get off the 2.</source>
        <translation>Carta que sobe não volta. O 5 precisa deste 6 para sair de cima do 2.</translation>
    </message>
    <message>
        <source>Check before you dig.</source>
        <translation>Confira antes de cavar.</translation>
    </message>
    <message>
        <source>Each card in the way needs a place. To reach this Ace, you need a 10 and a 5.</source>
        <translation>Cada carta no caminho precisa de um lugar. Para chegar a este ás, você precisa de um 10 e de um 5.</translation>
    </message>
    <message numerus="yes">
        <source>About %n more win(s) in 100 deals</source>
        <extracomment>What a habit is worth.</extracomment>
        <translation>
            <numerusform>Cerca de %n vitória a mais em 100 jogos</numerusform>
            <numerusform>Cerca de %n vitórias a mais em 100 jogos</numerusform>
        </translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen</source>
        <translation>Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <comment>the kind of program, in the desktop&apos;s menu</comment>
        <translation>Paciência</translation>
    </message>
    <message>
        <source>Play a solitaire with every card face up, and a coach who knows the way</source>
        <translation>Jogue paciência com todas as cartas à vista e um treinador que conhece o caminho</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;bakers;dozen;</source>
        <extracomment>Words that find the game in the desktop&apos;s search. End each with a semicolon.</extracomment>
        <translation>paciência;solitário;cartas;baralho;dúzia;padeiro;bakers;dozen;</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Jogo de hoje</translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen game</source>
        <extracomment>The type of a saved game&apos;s file, as a file manager names it.</extracomment>
        <translation>Partida de Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>Solitaire with every card face up</source>
        <extracomment>The game in one line, in a software centre.</extracomment>
        <translation>Paciência com todas as cartas à vista</translation>
    </message>
    <message>
        <source>“{text}” is not a deal number: use a whole number from 1 to {last}.</source>
        <translation>“{text}” não é um número de jogo: use um número inteiro de 1 a {last}.</translation>
    </message>
    <message>
        <source>There is no deal {number}: deals run from 1 to {last}.</source>
        <translation>O jogo {number} não existe: os jogos vão de 1 a {last}.</translation>
    </message>
    <message>
        <source>The {card} is on its foundation, and comes back only by undo.</source>
        <translation>A carta {card} está na fundação e só volta se você desfizer a jogada.</translation>
    </message>
    <message>
        <source>The {card} is covered: only a free card can move.</source>
        <translation>A carta {card} está coberta: só é possível mover cartas livres.</translation>
    </message>
    <message>
        <source>The {target} is not a free card in another column.</source>
        <translation>{target} não é uma carta livre de outra coluna.</translation>
    </message>
    <message>
        <source>The {card} cannot go on the {target}: it needs a card one rank higher.</source>
        <translation>A carta {card} não pode ir sobre {target}: precisa de uma do valor seguinte.</translation>
    </message>
    <message>
        <source>No card is higher than the {card}, so it cannot go on another card.</source>
        <translation>Não há carta mais alta que {card}, então ela não pode ir sobre outra.</translation>
    </message>
    <message>
        <source>The {card} belongs on the foundation of its own suit.</source>
        <translation>A carta {card} vai na fundação do próprio naipe.</translation>
    </message>
    <message>
        <source>The {card} must wait: its foundation needs the {target} next.</source>
        <translation>A carta {card} tem que esperar: agora a fundação dela precisa de {target}.</translation>
    </message>
    <message>
        <source>An empty column takes nothing.</source>
        <translation>Uma coluna vazia não aceita cartas.</translation>
    </message>
    <message>
        <source>An empty column takes only a King.</source>
        <translation>Uma coluna vazia só aceita um rei.</translation>
    </message>
    <message>
        <source>There is no such empty column for the {card}.</source>
        <translation>Não existe essa coluna vazia para {card}.</translation>
    </message>
    <message>
        <source>“{token}” is not a move such as 7H&gt;8S or AS&gt;F.</source>
        <translation>“{token}” não é uma jogada como 7H&gt;8S ou AS&gt;F.</translation>
    </message>
    <message>
        <source>Move {number}: {cause}</source>
        <extracomment>{cause} is a whole sentence.</extracomment>
        <translation>Jogada {number}: {cause}</translation>
    </message>
    <message>
        <source>Move {number} ({move}) is illegal. {cause}</source>
        <translation>A jogada {number} ({move}) não é válida. {cause}</translation>
    </message>
    <message>
        <source>Line {line}: it is not clear where each column ends. Give each column a line of its own, or put “/” between columns.</source>
        <translation>Linha {line}: não está claro onde termina cada coluna. Escreva cada coluna em uma linha, ou separe-as com “/”.</translation>
    </message>
    <message>
        <source>Line {line}: it is not clear whether each line is a column or a row. Begin each column&apos;s line with a colon, or put “--” above each of {count} columns that lie side by side.</source>
        <translation>Linha {line}: não está claro se cada linha é uma coluna ou uma fileira. Comece a linha de cada coluna com dois-pontos ou, se as {count} colunas estiverem lado a lado, coloque “--” acima de cada uma.</translation>
    </message>
    <message>
        <source>Line {line}: the gaps under short columns are lost, so it is not clear which card is in which column. Copy the board again with its spaces.</source>
        <translation>Linha {line}: os espaços sob as colunas curtas se perderam, e não está claro a que coluna pertence cada carta. Copie a mesa de novo, com os espaços.</translation>
    </message>
    <message>
        <source>Line {line}: “{token}” is not a card.</source>
        <translation>Linha {line}: “{token}” não é uma carta.</translation>
    </message>
    <message>
        <source>Line {line}: other columns have a number and a line each, so this one must too.</source>
        <translation>Linha {line}: as outras colunas têm um número e uma linha cada, então esta também precisa ter.</translation>
    </message>
    <message>
        <source>Line {line}: column {column} appears twice; it is also on line {first}.</source>
        <translation>Linha {line}: a coluna {column} aparece duas vezes; também está na linha {first}.</translation>
    </message>
    <message>
        <source>No cards were found: this is not a board or a game.</source>
        <translation>Nenhuma carta foi encontrada: isto não é uma mesa nem uma partida.</translation>
    </message>
    <message>
        <source>Line {line}: too many columns at {card}; {rules} has {count}. Is the rule set right?</source>
        <translation>Linha {line}: há colunas demais a partir de {card}; {rules} tem {count}. A variante está certa?</translation>
    </message>
    <message>
        <source>Line {line}: {card} appears twice; it is also on line {first}.</source>
        <translation>Linha {line}: {card} aparece duas vezes; também está na linha {first}.</translation>
    </message>
    <message>
        <source>{card} is missing: it is in no column, nor on the foundations of line {line}.</source>
        <translation>Falta {card}: não está em nenhuma coluna nem nas fundações da linha {line}.</translation>
    </message>
    <message>
        <source>{card} is missing: it cannot be on its foundation while {lowest} is on line {line}.</source>
        <translation>Falta {card}: não pode estar na fundação enquanto {lowest} estiver na linha {line}.</translation>
    </message>
    <message>
        <source>Line {line}: “{token}” is not a foundation such as H-0 or S-A.</source>
        <translation>Linha {line}: “{token}” não é uma fundação como H-0 ou S-A.</translation>
    </message>
    <message>
        <source>Line {line}: {token} is in a free cell, and this game has none.</source>
        <translation>Linha {line}: {token} está em uma célula livre, e esta paciência não tem células.</translation>
    </message>
    <message>
        <source>Line {line}: {card} does not line up with the column above it.</source>
        <translation>Linha {line}: {card} não se alinha com a coluna acima.</translation>
    </message>
    <message>
        <source>This has too many lines to be a board or a game.</source>
        <translation>Isto tem linhas demais para ser uma mesa ou uma partida.</translation>
    </message>
    <message>
        <source>This is a KPatience saved game, which cannot be opened here, and its deal number means another deal here. Type the columns as text instead, one a line, with the free card last.</source>
        <translation>Esta é uma partida salva do KPatience, que não pode ser aberta aqui, e o número dela corresponde aqui a outro jogo. Digite as colunas como texto, uma por linha, com a carta livre no fim.</translation>
    </message>
    <message>
        <source>This is a Solvitaire JSON file, which cannot be opened here. Write each of its “tableau piles” on a line of its own instead, such as “: KS QS”.</source>
        <extracomment>“tableau piles” is a word of that file format: keep it in English.</extracomment>
        <translation>Este é um arquivo JSON do Solvitaire, que não pode ser aberto aqui. Escreva cada uma das “tableau piles” em uma linha separada, como “: KS QS”.</translation>
    </message>
    <message>
        <source>This is JSON, not a board or a game. If it is data that this game exported, import it instead.</source>
        <translation>Isto é JSON, não uma mesa nem uma partida. Se forem dados exportados por este programa, importe-os.</translation>
    </message>
    <message>
        <source>Line {line}: “{name}:” appears twice.</source>
        <translation>Linha {line}: “{name}:” aparece duas vezes.</translation>
    </message>
    <message>
        <source>Line {line}: moves must follow a “Moves:” line.</source>
        <extracomment>“Moves:” is a word of the file format: keep it in English.</extracomment>
        <translation>Linha {line}: as jogadas devem vir depois de uma linha “Moves:”.</translation>
    </message>
    <message>
        <source>This game file has format version “{version}”; this program reads version {known}.</source>
        <translation>Este arquivo de partida usa a versão “{version}” do formato; este programa lê a versão {known}.</translation>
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
        <translation>Paciência Portuguesa</translation>
    </message>
    <message>
        <source>Spanish Patience</source>
        <translation>Paciência Espanhola</translation>
    </message>
    <message>
        <source>“{name}” is not a rule set; choose from {ids}.</source>
        <translation>“{name}” não é uma variante; escolha entre {ids}.</translation>
    </message>
    <message>
        <source>This text names more than one deal. Copy only the result that you want.</source>
        <translation>Este texto cita mais de um jogo. Copie só o resultado que você quer.</translation>
    </message>
    <message>
        <source>{text} is not a day in the calendar.</source>
        <translation>O dia {text} não existe no calendário.</translation>
    </message>
    <message>
        <source>Getting your past games ready…</source>
        <translation>Preparando seu histórico…</translation>
    </message>
    <message>
        <source>The game is already running, but its window does not answer.</source>
        <translation>O programa já está aberto, mas a janela não responde.</translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <translation>Com isso, você vence.</translation>
    </message>
    <message>
        <source>No card needs the {card}.</source>
        <translation>Nenhuma carta precisa de {card}.</translation>
    </message>
    <message>
        <source>You can win without building on the {card}.</source>
        <translation>Dá para vencer sem pôr nada sobre {card}.</translation>
    </message>
    <message>
        <source>The {card} lies over the {goal}.</source>
        <translation>{card} está por cima de {goal}.</translation>
    </message>
    <message>
        <source>The {goal} has to wait for the {card}.</source>
        <translation>{goal} tem de esperar por {card}.</translation>
    </message>
    <message>
        <source>That frees the {card} for the {other}.</source>
        <translation>Isso libera {card} para {other}.</translation>
    </message>
    <message>
        <source>That digs toward the {card}, a place for the {other}.</source>
        <translation>Isso abre caminho até {card}, um lugar para {other}.</translation>
    </message>
    <message>
        <source>That frees the {card} to go up.</source>
        <translation>Isso libera {card} para subir.</translation>
    </message>
    <message>
        <source>That digs toward the {card}, which is to go up.</source>
        <translation>Isso abre caminho até {card}, que deve subir.</translation>
    </message>
    <message>
        <source>That makes room for the {card}.</source>
        <translation>Isso abre espaço para {card}.</translation>
    </message>
    <message>
        <source>The {card} moves before the {other} covers it.</source>
        <translation>{card} sai antes que {other} fique por cima.</translation>
    </message>
    <message>
        <source>It uses the last free {rank}, but the {card} can have the {parent} later.</source>
        <extracomment>{rank} is such as &quot;8&quot; or &quot;Queen&quot;.</extracomment>
        <translation>Gasta a última carta livre de valor {rank}, mas {card} pode usar {parent} depois.</translation>
    </message>
    <message>
        <source>It uses the last free {rank}, but the {card} can do without.</source>
        <translation>Gasta a última carta livre de valor {rank}, mas {card} não precisa dela.</translation>
    </message>
    <message>
        <source>That empties its column.</source>
        <translation>Isso esvazia a coluna.</translation>
    </message>
    <message>
        <source>There is no daily deal for {day}: they run from {first} to {last}.</source>
        <translation>Não há jogo do dia para {day}: eles vão de {first} a {last}.</translation>
    </message>
    <message>
        <source>Only Baker&apos;s Dozen has a daily deal.</source>
        <translation>Só Baker&apos;s Dozen tem jogo do dia.</translation>
    </message>
    <message>
        <source>The deal for {day} is not out yet.</source>
        <translation>O jogo de {day} ainda não saiu.</translation>
    </message>
    <message>
        <source>“{text}” is not a date: write it as YYYY-MM-DD.</source>
        <extracomment>Use your own letters for year, month and day, but keep their order and the hyphens.</extracomment>
        <translation>“{text}” não é uma data: escreva no formato AAAA-MM-DD.</translation>
    </message>
    <message>
        <source>The next daily deal comes at {time}.</source>
        <extracomment>{time} is a time of day where the player is, such as &quot;17:00&quot; or &quot;5:00 PM&quot;.</extracomment>
        <translation>Horário do próximo jogo do dia: {time}.</translation>
    </message>
    <message>
        <source>The game&apos;s own file {name} is missing. Install the game again.</source>
        <translation>Falta o arquivo {name}, que faz parte do programa. Instale o programa de novo.</translation>
    </message>
    <message>
        <source>This data was exported by a newer version. Update to import it.</source>
        <translation>Estes dados foram exportados por uma versão mais recente. Atualize o programa para importá-los.</translation>
    </message>
    <message>
        <source>This data is damaged at {value}.</source>
        <extracomment>{value} is a name and its value as the file has them, such as &quot;won&quot;: 7.</extracomment>
        <translation>Estes dados estão corrompidos em {value}.</translation>
    </message>
    <message>
        <source>This is not data exported from this game, or it is damaged.</source>
        <translation>Estes dados não foram exportados por este programa, ou estão corrompidos.</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Arquivo ou pasta inexistente</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Permissão negada</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Operação não permitida</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>É uma pasta</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Não é uma pasta</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>O arquivo já existe</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Nome de arquivo longo demais</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Não há espaço no dispositivo</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>Cota de disco excedida</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Arquivo grande demais</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Sistema de arquivos somente leitura</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Erro de entrada/saída</translation>
    </message>
    <message>
        <source>Not an ordinary file</source>
        <translation>Não é um arquivo comum</translation>
    </message>
    <message>
        <source>Cannot read {name}: it is not an ordinary file.</source>
        <translation>Não foi possível ler {name}: não é um arquivo comum.</translation>
    </message>
    <message>
        <source>Cannot read {name}: {cause}.</source>
        <extracomment>{name} is a file, and {cause} is such as &quot;Permission denied&quot;.</extracomment>
        <translation>Não foi possível ler {name}. {cause}.</translation>
    </message>
    <message>
        <source>Cannot read {name}: nothing is writing to it.</source>
        <translation>Não foi possível ler {name}: nenhum programa está enviando dados para ele.</translation>
    </message>
    <message>
        <source>This is too large to open: over {size} MB.</source>
        <translation>É grande demais para abrir: mais de {size} MB.</translation>
    </message>
    <message>
        <source>Ace of {suit}</source>
        <extracomment>Each rank&apos;s name is spoken by a screen reader, alone or in place of a sentence&apos;s {card}.</extracomment>
        <translation>Ás de {suit}</translation>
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
        <translation>Valete de {suit}</translation>
    </message>
    <message>
        <source>Queen of {suit}</source>
        <translation>Dama de {suit}</translation>
    </message>
    <message>
        <source>King of {suit}</source>
        <translation>Rei de {suit}</translation>
    </message>
    <message>
        <source>Clubs</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>paus</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>ouros</translation>
    </message>
    <message>
        <source>Hearts</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>copas</translation>
    </message>
    <message>
        <source>Spades</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>espadas</translation>
    </message>
    <message>
        <source>Clubs foundation</source>
        <translation>Fundação de paus</translation>
    </message>
    <message>
        <source>Diamonds foundation</source>
        <translation>Fundação de ouros</translation>
    </message>
    <message>
        <source>Hearts foundation</source>
        <translation>Fundação de copas</translation>
    </message>
    <message>
        <source>Spades foundation</source>
        <translation>Fundação de espadas</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Coluna {number}</translation>
    </message>
    <message>
        <source>{pile}: empty</source>
        <extracomment>{pile} is &quot;Column 3&quot; or &quot;Clubs foundation&quot;.</extracomment>
        <translation>{pile}: vazia</translation>
    </message>
    <message>
        <source>{pile}: {card}, covering {cards}</source>
        <extracomment>&quot;Column 3: 5 of Clubs, covering Ace of Hearts, 9 of Spades&quot;. The names are not declined.</extracomment>
        <translation>{pile}: {card}, cobrindo {cards}</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A calendar&apos;s heading, as a Qt date format: MMMM is the month&apos;s name, M its number, and other words stand in single quotes. For instance MMMM &apos;de&apos; yyyy, or yyyy年M月.</extracomment>
        <translation>MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A percentage. Put a no-break space before the sign if your language does.</extracomment>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <extracomment>This and the following stand in a line such as &quot;Hard · 2 hints · 5 undos&quot;.</extracomment>
        <translation>
            <numerusform>%n jogada desfeita</numerusform>
            <numerusform>%n jogadas desfeitas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n restart(s)</source>
        <translation>
            <numerusform>%n reinício</numerusform>
            <numerusform>%n reinícios</numerusform>
        </translation>
    </message>
    <message>
        <source>par {par}</source>
        <extracomment>As in golf: the number of moves in a short win of the deal.</extracomment>
        <translation>meta {par}</translation>
    </message>
    <message>
        <source>no help</source>
        <translation>sem ajuda</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n dica</numerusform>
            <numerusform>%n dicas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s)</source>
        <extracomment>A use of &quot;Can I win?&quot;.</extracomment>
        <translation>
            <numerusform>%n consulta</numerusform>
            <numerusform>%n consultas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rewind(s)</source>
        <translation>
            <numerusform>%n retrocesso</numerusform>
            <numerusform>%n retrocessos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n review(s)</source>
        <translation>
            <numerusform>%n revisão</numerusform>
            <numerusform>%n revisões</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>com ajuda</translation>
    </message>
    <message>
        <source>{card} to its foundation</source>
        <extracomment>This and the next two name a move, alone or in a list. A card shows as 8♥.</extracomment>
        <translation>{card} para a fundação</translation>
    </message>
    <message>
        <source>{card} to an empty column</source>
        <translation>{card} para uma coluna vazia</translation>
    </message>
    <message>
        <source>{card} onto {target}</source>
        <translation>{card} sobre {target}</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Por quê?</translation>
    </message>
    <message>
        <source>This game can&apos;t be won any more.</source>
        <translation>Não dá mais para vencer esta partida.</translation>
    </message>
    <message>
        <source>Show the plan</source>
        <extracomment>A button: show the next few moves, and what they are for.</extracomment>
        <translation>Ver o plano</translation>
    </message>
    <message>
        <source>{phrase}.</source>
        <extracomment>A move (&quot;8♥ onto 9♣&quot;) or a game&apos;s name as a sentence of its own. Only the stop can change.</extracomment>
        <translation>{phrase}.</translation>
    </message>
    <message>
        <source>Toward the {card}.</source>
        <extracomment>The headline of a hint. {card} is the card that it means to get to its foundation.</extracomment>
        <translation>Rumo a {card}.</translation>
    </message>
    <message>
        <source>Toward the {card}, {number} of {count}.</source>
        <extracomment>As &quot;Toward the {card}.&quot;, for one of several steps.</extracomment>
        <translation>Rumo a {card}, {number} de {count}.</translation>
    </message>
    <message>
        <source>{move}. {reason}</source>
        <extracomment>{move} is such as &quot;8♥ onto 9♣&quot;, and {reason} is a whole sentence.</extracomment>
        <translation>{move}. {reason}</translation>
    </message>
    <message>
        <source>It is too hard to tell whether you can win from here.</source>
        <translation>É difícil demais saber se dá para vencer daqui.</translation>
    </message>
    <message>
        <source>Back to a sure win</source>
        <extracomment>A button: undo to the last position that is known to be winnable.</extracomment>
        <translation>Voltar ao ponto seguro</translation>
    </message>
    <message>
        <source>Next step</source>
        <extracomment>A button: show the plan&apos;s next step, or after the last its first, without playing it.</extracomment>
        <translation>Próximo passo</translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>Ver de novo</translation>
    </message>
    <message>
        <source>No sure move was found.</source>
        <translation>Não achamos uma jogada garantida.</translation>
    </message>
    <message>
        <source>There was never a way to win this board.</source>
        <extracomment>A board is a position that was opened from a file, or pasted.</extracomment>
        <translation>Nunca houve como vencer esta mesa.</translation>
    </message>
    <message>
        <source>There was never a way to win this deal.</source>
        <translation>Nunca houve como vencer este jogo.</translation>
    </message>
    <message>
        <source>Yes, you can still win.</source>
        <translation>Sim, ainda dá para vencer.</translation>
    </message>
    <message>
        <source>No card can go up just now.</source>
        <translation>Nenhuma carta pode subir agora.</translation>
    </message>
    <message>
        <source>The {card} stays for now: the {lower} may need it.</source>
        <translation>A carta {card} fica por enquanto: {lower} pode precisar dela.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n jogada</numerusform>
            <numerusform>%n jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily deal #{number}</source>
        <translation>Jogo do dia nº&#xa0;{number}</translation>
    </message>
    <message>
        <source>Deal #{number}</source>
        <translation>Jogo {number}</translation>
    </message>
    <message>
        <source>Opened board</source>
        <comment>a game from a file</comment>
        <translation>Mesa carregada</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Desafio</translation>
    </message>
    <message>
        <source>Practice: {deal}</source>
        <extracomment>{deal} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>Treino: {deal}</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a deal is.</extracomment>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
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
        <translation>Mais uma rodada</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <translation>De uma partida sua</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>Such as &quot;Best time: 3:07&quot;. Only the punctuation can change.</extracomment>
        <translation>{name}: {value}</translation>
    </message>
    <message>
        <source>Or try a puzzle, a small endgame to win.</source>
        <translation>Ou tente um desafio, um pequeno final para vencer.</translation>
    </message>
    <message>
        <source>Your level is {level}, out of 100.</source>
        <translation>Seu nível é {level} de 100.</translation>
    </message>
    <message>
        <source>Your level rose to {level}, out of 100.</source>
        <translation>Seu nível subiu para {level} de 100.</translation>
    </message>
    <message>
        <source>The next drills will be a little easier.</source>
        <translation>Os próximos exercícios serão um pouco mais fáceis.</translation>
    </message>
    <message>
        <source>What you missed comes back in a day.</source>
        <translation>O que você errou volta daqui a um dia.</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <extracomment>The score of a round of drills.</extracomment>
        <translation>Acertos: {right} de {count}</translation>
    </message>
    <message>
        <source>Next time</source>
        <extracomment>It stands before a sentence of advice.</extracomment>
        <translation>Da próxima vez</translation>
    </message>
    <message numerus="yes">
        <source>This game will count as a loss, and end your streak of %n win(s).</source>
        <translation>
            <numerusform>Esta partida contará como derrota e encerrará sua sequência de %n vitória.</numerusform>
            <numerusform>Esta partida contará como derrota e encerrará sua sequência de %n vitórias.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game will count as a loss.</source>
        <translation>Esta partida contará como derrota.</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>the verdict on the game in progress</comment>
        <translation>Dá para vencer</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>the verdict on the game in progress: it cannot be won</comment>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Not sure</source>
        <comment>the verdict on the game in progress</comment>
        <translation>Em dúvida</translation>
    </message>
    <message>
        <source>That deck cannot be used.</source>
        <translation>Não é possível usar esse baralho.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>By move {number} the game was lost.</source>
        <translation>Na jogada {number}, a partida já estava perdida.</translation>
    </message>
    <message>
        <source>It is too hard to tell which move lost it.</source>
        <translation>É difícil demais saber qual jogada causou a derrota.</translation>
    </message>
    <message>
        <source>Find a better move.</source>
        <translation>Ache uma jogada melhor.</translation>
    </message>
    <message>
        <source>That is the same mistake.</source>
        <translation>É o mesmo erro.</translation>
    </message>
    <message>
        <source>That loses too.</source>
        <translation>Essa também perde.</translation>
    </message>
    <message>
        <source>That solves it!</source>
        <translation>Isso resolve!</translation>
    </message>
    <message>
        <source>Safe, but the trap is still there.</source>
        <translation>É segura, mas a armadilha continua lá.</translation>
    </message>
    <message>
        <source>Keep going, or take it back.</source>
        <translation>Continue ou desfaça.</translation>
    </message>
    <message>
        <source>Good start.</source>
        <translation>Bom começo.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>Continue.</translation>
    </message>
    <message>
        <source>Proof</source>
        <comment>a button: list the facts that prove a loss</comment>
        <translation>Prova</translation>
    </message>
    <message numerus="yes">
        <source>The {card} cost %n extra move(s).</source>
        <translation>
            <numerusform>{card} custou %n jogada a mais.</numerusform>
            <numerusform>{card} custou %n jogadas a mais.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves between columns: {count}. To beat: {to_beat}.</source>
        <extracomment>Moves to the foundations are not counted.</extracomment>
        <translation>Jogadas entre colunas: {count}. Marca a bater: {to_beat}.</translation>
    </message>
    <message>
        <source>You beat it!</source>
        <translation>Você bateu a marca!</translation>
    </message>
    <message>
        <source>That is no shorter.</source>
        <translation>Não ficou mais curto.</translation>
    </message>
    <message numerus="yes">
        <source>Win from here in fewer than %n move(s) between columns.</source>
        <translation>
            <numerusform>Vença daqui em menos de %n jogada entre colunas.</numerusform>
            <numerusform>Vença daqui em menos de %n jogadas entre colunas.</numerusform>
        </translation>
    </message>
    <message>
        <source>What you did.</source>
        <translation>O que você fez.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>That loses.</source>
        <translation>Essa perde.</translation>
    </message>
    <message>
        <source>That is safe.</source>
        <translation>Essa é segura.</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>a button</comment>
        <extracomment>A button: take back all the moves that were tried in a review.</extracomment>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>a button: stop showing moves</comment>
        <translation>Parar</translation>
    </message>
    <message>
        <source>These cards can simply go up.</source>
        <translation>Estas cartas já podem subir.</translation>
    </message>
    <message>
        <source>Show a win</source>
        <translation>Ver como vencer</translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}.</source>
        <translation>O arquivo corrompido foi guardado como {path}.</translation>
    </message>
    <message>
        <source>Your saved games were damaged or missing.</source>
        <translation>Suas partidas salvas estavam corrompidas ou faltando.</translation>
    </message>
    <message>
        <source>Everything that could be read has been kept.</source>
        <translation>Tudo o que deu para ler foi mantido.</translation>
    </message>
    <message>
        <source>Your games cannot be saved just now.</source>
        <translation>Não é possível salvar suas partidas no momento.</translation>
    </message>
    <message>
        <source>Your games cannot be backed up just now.</source>
        <translation>Não é possível fazer backup das partidas no momento.</translation>
    </message>
    <message>
        <source>You can play on. Saving resumes as soon as it can.</source>
        <translation>Pode continuar jogando. Voltaremos a salvar assim que der.</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Salvar uma cópia…</translation>
    </message>
    <message>
        <source>Save a copy elsewhere before you quit? You can import it later.</source>
        <translation>Salvar uma cópia em outro lugar antes de sair? Você pode importá-la depois.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Sair mesmo assim</translation>
    </message>
    <message>
        <source>The backup may lack your latest moves. No file will be deleted.</source>
        <translation>O backup pode não ter suas últimas jogadas. Nenhum arquivo será apagado.</translation>
    </message>
    <message>
        <source>There is no backup. If you start again, your statistics are kept.</source>
        <translation>Não há backup. Se você recomeçar, suas estatísticas serão mantidas.</translation>
    </message>
    <message>
        <source>Use the backup</source>
        <translation>Usar o backup</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Your games cannot be opened.</source>
        <translation>Não é possível abrir suas partidas.</translation>
    </message>
    <message>
        <source>Play without saving</source>
        <translation>Jogar sem salvar</translation>
    </message>
    <message>
        <source>Past games that are gone from the list: {count}. Your statistics still count them.</source>
        <translation>Partidas que sumiram do histórico: {count}. Elas ainda contam nas suas estatísticas.</translation>
    </message>
    <message>
        <source>Your saved games were out of date.</source>
        <translation>Suas partidas salvas estavam desatualizadas.</translation>
    </message>
    <message>
        <source>Some of your settings could not be read. The rest are in use.</source>
        <translation>Não foi possível ler algumas preferências. As demais estão em uso.</translation>
    </message>
    <message>
        <source>{path} is incomplete.</source>
        <translation>{path} está incompleto.</translation>
    </message>
    <message>
        <source>These lines of {path} are not understood:</source>
        <translation>Estas linhas de {path} não foram entendidas:</translation>
    </message>
    <message>
        <source>Your latest moves or practice may be missing.</source>
        <translation>Suas últimas jogadas ou treinos podem estar faltando.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>Já é possível salvar de novo.</translation>
    </message>
    <message>
        <source>Your settings cannot be saved just now.</source>
        <translation>Não é possível salvar suas preferências no momento.</translation>
    </message>
    <message>
        <source>Start a new game?</source>
        <translation>Começar um novo jogo?</translation>
    </message>
    <message>
        <source>Start a new game of {rules}?</source>
        <translation>Começar um novo jogo de {rules}?</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Novo jogo</translation>
    </message>
    <message>
        <source>You are playing that deal now.</source>
        <translation>Você já está nesse jogo.</translation>
    </message>
    <message>
        <source>Play today&apos;s deal?</source>
        <translation>Começar o jogo de hoje?</translation>
    </message>
    <message>
        <source>Play that day&apos;s deal?</source>
        <translation>Começar o jogo desse dia?</translation>
    </message>
    <message>
        <source>Play deal #{number}?</source>
        <translation>Começar o jogo {number}?</translation>
    </message>
    <message>
        <source>Play deal #{number} of {rules}?</source>
        <translation>Começar o jogo {number} de {rules}?</translation>
    </message>
    <message>
        <source>Practise this deal?</source>
        <translation>Treinar com este jogo?</translation>
    </message>
    <message>
        <source>Open {name}?</source>
        <extracomment>{name} is a file&apos;s name, or such as &quot;Deal #12&quot;.</extracomment>
        <translation>Abrir {name}?</translation>
    </message>
    <message>
        <source>Open the pasted board?</source>
        <translation>Abrir a mesa colada?</translation>
    </message>
    <message>
        <source>Go on with the saved game, {name}?</source>
        <extracomment>{name} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>Continuar a partida salva, {name}?</translation>
    </message>
    <message>
        <source>It is a game of yours, further on.</source>
        <translation>É uma partida sua, mais adiantada.</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>to play a game</comment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Leaving this game does not count as a loss.</source>
        <translation>Sair desta partida não conta como derrota.</translation>
    </message>
    <message>
        <source>This game will wait for you, with its clock stopped.</source>
        <translation>Esta partida ficará esperando por você, com o relógio parado.</translation>
    </message>
    <message>
        <source>It replaces the game on the table: {name}.</source>
        <extracomment>{name} is such as &quot;Opened board · 12 moves&quot;.</extracomment>
        <translation>Isso substitui a partida atual: {name}.</translation>
    </message>
    <message>
        <source>Another game is waiting: {name}.</source>
        <extracomment>{name} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>Há outra partida em espera: {name}.</translation>
    </message>
    <message>
        <source>It will count as a loss.</source>
        <translation>Ela contará como derrota.</translation>
    </message>
    <message numerus="yes">
        <source>That ends your streak of %n win(s).</source>
        <translation>
            <numerusform>Isso encerrará sua sequência de %n vitória.</numerusform>
            <numerusform>Isso encerrará sua sequência de %n vitórias.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Voltar para ela</translation>
    </message>
    <message>
        <source>You can play on; your game is saved after every move.

{error}

The details are in {path}.</source>
        <translation>Você pode continuar jogando; sua partida é salva a cada jogada.

{error}

Os detalhes estão em {path}.</translation>
    </message>
    <message>
        <source>Something went wrong.</source>
        <translation>Algo deu errado.</translation>
    </message>
    <message>
        <source>The position is copied.</source>
        <translation>Posição copiada.</translation>
    </message>
    <message>
        <source>Games and boards (*.bdgame *.board *.txt);;All files (*)</source>
        <extracomment>A file filter: keep the patterns in brackets, and the two semicolons.</extracomment>
        <translation>Partidas e mesas (*.bdgame *.board *.txt);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Open a board or game</source>
        <translation>Abrir mesa ou partida</translation>
    </message>
    <message>
        <source>The file could not be saved.</source>
        <translation>Não foi possível salvar o arquivo.</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Salvo como {name}.</translation>
    </message>
    <message>
        <source>Save this game</source>
        <translation>Salvar esta partida</translation>
    </message>
    <message>
        <source>Games (*.bdgame)</source>
        <translation>Partidas (*.bdgame)</translation>
    </message>
    <message>
        <source>{cause}

Your game is unchanged.</source>
        <translation>{cause}

Sua partida continua como estava.</translation>
    </message>
    <message>
        <source>That cannot be played.</source>
        <translation>Não é possível jogar isso.</translation>
    </message>
    <message>
        <source>Export all my data</source>
        <translation>Exportar todos os meus dados</translation>
    </message>
    <message>
        <source>Exported data (*.json)</source>
        <translation>Dados exportados (*.json)</translation>
    </message>
    <message>
        <source>Export the history as CSV</source>
        <translation>Exportar o histórico como CSV</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Planilhas (*.csv)</translation>
    </message>
    <message>
        <source>Exported data (*.json);;All files (*)</source>
        <extracomment>A file filter: keep the patterns in brackets, and the two semicolons.</extracomment>
        <translation>Dados exportados (*.json);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Import data</source>
        <translation>Importar dados</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Nada foi importado.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>Are these the missing games?</source>
        <translation>Estas são as partidas que tinham sumido?</translation>
    </message>
    <message>
        <source>The statistics count some games whose records were lost. Old games that may be among them: {count}.</source>
        <translation>As estatísticas contam partidas cujos registros sumiram. Partidas antigas que podem estar entre elas: {count}.</translation>
    </message>
    <message>
        <source>The same games</source>
        <translation>São as mesmas</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>São outras</translation>
    </message>
    <message>
        <source>Games from before a reset, not in your statistics: {count}.</source>
        <translation>Partidas de antes de zerar, fora das suas estatísticas: {count}.</translation>
    </message>
    <message>
        <source>Imported. Games new to your history: {count}.</source>
        <translation>Dados importados. Partidas novas no seu histórico: {count}.</translation>
    </message>
    <message>
        <source>↑ It&apos;s safe</source>
        <extracomment>The arrow is the key that gives this answer.</extracomment>
        <translation>↑ É segura</translation>
    </message>
    <message>
        <source>↓ It loses</source>
        <translation>↓ Perde</translation>
    </message>
    <message>
        <source>It is safe if you can still win after it.</source>
        <translation>Ela é segura se depois ainda der para vencer.</translation>
    </message>
    <message>
        <source>That uses up the last free {rank}. Could you still win?</source>
        <translation>Isso gasta a última carta livre de valor {rank}. Ainda daria para vencer?</translation>
    </message>
    <message>
        <source>Safe or not?</source>
        <translation>Segura ou não?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>This move loses.</source>
        <translation>Esta jogada perde.</translation>
    </message>
    <message numerus="yes">
        <source>Do it in %n move(s), and keep the game winnable.</source>
        <translation>
            <numerusform>Faça isso em %n jogada, sem perder a chance de vencer.</numerusform>
            <numerusform>Faça isso em %n jogadas, sem perder a chance de vencer.</numerusform>
        </translation>
    </message>
    <message>
        <source>The short way</source>
        <extracomment>The name of a kind of drill.</extracomment>
        <translation>O caminho curto</translation>
    </message>
    <message>
        <source>Every move counts, also to a foundation. There is none to spare.</source>
        <translation>Toda jogada conta, até para a fundação. Não sobra nenhuma.</translation>
    </message>
    <message>
        <source>Get the {card} out.</source>
        <translation>Resgate a carta {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Uncover it within %n move(s), and keep the game winnable.</source>
        <translation>
            <numerusform>Libere-a em até %n jogada, sem perder a chance de vencer.</numerusform>
            <numerusform>Libere-a em até %n jogadas, sem perder a chance de vencer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n move(s) left. Keep the game winnable.</source>
        <translation>
            <numerusform>Resta %n jogada. Mantenha a chance de vencer.</numerusform>
            <numerusform>Restam %n jogadas. Mantenha a chance de vencer.</numerusform>
        </translation>
    </message>
    <message>
        <source>This try doesn&apos;t count.</source>
        <translation>Esta tentativa não conta.</translation>
    </message>
    <message>
        <source>You found the short way!</source>
        <translation>Você achou o caminho curto!</translation>
    </message>
    <message>
        <source>You avoided this trap.</source>
        <translation>Você evitou esta armadilha.</translation>
    </message>
    <message>
        <source>This move is a detour.</source>
        <extracomment>A detour is a way that works, but takes more moves than it needs to.</extracomment>
        <translation>Esta jogada é um desvio.</translation>
    </message>
    <message>
        <source>You avoided this detour.</source>
        <translation>Você evitou este desvio.</translation>
    </message>
    <message>
        <source>At least 2 extra moves</source>
        <translation>Pelo menos 2 jogadas a mais</translation>
    </message>
    <message>
        <source>Out of moves: this one was too slow.</source>
        <translation>Acabaram as jogadas: esta foi lenta demais.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sua vez</translation>
    </message>
    <message>
        <source>Yes, it loses.</source>
        <translation>Sim, ela perde.</translation>
    </message>
    <message>
        <source>Sorry, it loses.</source>
        <translation>Que pena, ela perde.</translation>
    </message>
    <message>
        <source>Yes, it&apos;s safe.</source>
        <translation>Sim, é segura.</translation>
    </message>
    <message>
        <source>In fact, it&apos;s safe.</source>
        <translation>Na verdade, é segura.</translation>
    </message>
    <message>
        <source>There is no way to win from here.</source>
        <translation>Daqui não há como vencer.</translation>
    </message>
    <message>
        <source>You got it out!</source>
        <translation>Carta resgatada!</translation>
    </message>
    <message>
        <source>Now the {card} is free, and you can still win.</source>
        <translation>Agora {card} está livre, e ainda dá para vencer.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>That gets the {card} out, and you can still win.</source>
        <translation>Isso libera {card}, e ainda dá para vencer.</translation>
    </message>
    <message numerus="yes">
        <source>That sends the {card} up in %n move(s).</source>
        <translation>
            <numerusform>Assim, {card} sobe em %n jogada.</numerusform>
            <numerusform>Assim, {card} sobe em %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Buttons: {names}.</source>
        <extracomment>A screen reader then hears the names of the buttons that Tab leads to.</extracomment>
        <translation>Botões: {names}.</translation>
    </message>
    <message>
        <source>Restart</source>
        <comment>a noun: the step that went back to the first move</comment>
        <translation>Reinício</translation>
    </message>
    <message>
        <source>Undone: {moves}.</source>
        <translation>Você desfez: {moves}.</translation>
    </message>
    <message>
        <source>Picked up the {card}. It can go to: {piles}.</source>
        <translation>Você pegou {card}. Pode ir para: {piles}.</translation>
    </message>
    <message>
        <source>Picked up the {card}. It has nowhere to go.</source>
        <translation>Você pegou {card}. A carta não tem para onde ir.</translation>
    </message>
    <message>
        <source>Losing: {moves}.</source>
        <extracomment>{moves} lists moves that would lose the game.</extracomment>
        <translation>Você perde com: {moves}.</translation>
    </message>
    <message>
        <source>Put back.</source>
        <extracomment>The card that was picked up is back where it was.</extracomment>
        <translation>Carta devolvida ao lugar.</translation>
    </message>
    <message>
        <source>Arrow: {move}.</source>
        <extracomment>This and the next two tell a screen reader what is drawn on the table.</extracomment>
        <translation>Seta: {move}.</translation>
    </message>
    <message>
        <source>Stuck: {cards}.</source>
        <translation>Cartas presas: {cards}.</translation>
    </message>
    <message>
        <source>Highlighted: {cards}.</source>
        <translation>Em destaque: {cards}.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>The clock has stopped.</source>
        <translation>O relógio está parado.</translation>
    </message>
    <message>
        <source>All cards are up</source>
        <extracomment>A headline: every card is on its foundation.</extracomment>
        <translation>Todas as cartas subiram</translation>
    </message>
    <message>
        <source>The daily deal for {day}.</source>
        <translation>Jogo do dia {day}.</translation>
    </message>
    <message>
        <source>Welcome! Every card is face up.</source>
        <translation>Olá! Todas as cartas estão à vista.</translation>
    </message>
    <message>
        <source>hints</source>
        <comment>after “You used”</comment>
        <extracomment>This and the next three end the sentence &quot;You used …&quot;.</extracomment>
        <translation>dicas</translation>
    </message>
    <message>
        <source>“Can I win?”</source>
        <comment>after “You used”</comment>
        <translation>“Posso vencer?”</translation>
    </message>
    <message>
        <source>“Undo the mistake”</source>
        <comment>after “You used”</comment>
        <translation>“Desfazer o erro”</translation>
    </message>
    <message>
        <source>the review</source>
        <comment>after “You used”</comment>
        <translation>a revisão</translation>
    </message>
    <message>
        <source>Almost every deal can be won.</source>
        <translation>Dá para vencer quase todos os jogos.</translation>
    </message>
    <message>
        <source>There are no moves left.</source>
        <translation>Não há mais jogadas.</translation>
    </message>
    <message>
        <source>The only moves left go round in circles.</source>
        <translation>As jogadas que restam só andam em círculos.</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>Sem saída!</translation>
    </message>
    <message>
        <source>That move loses the game, as it did before.</source>
        <translation>Essa jogada perde a partida, como antes.</translation>
    </message>
    <message>
        <source>The same mistake!</source>
        <translation>O mesmo erro!</translation>
    </message>
    <message>
        <source>This game has ended.</source>
        <translation>Esta partida já terminou.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>Your first win!</source>
        <translation>Sua primeira vitória!</translation>
    </message>
    <message>
        <source>You beat par!</source>
        <translation>Você superou a meta!</translation>
    </message>
    <message>
        <source>You matched par!</source>
        <translation>Você atingiu a meta!</translation>
    </message>
    <message>
        <source>You took {time}.</source>
        <translation>Você levou {time}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) in {time}.</source>
        <extracomment>{time} is such as 3:07.</extracomment>
        <translation>
            <numerusform>%n jogada em {time}.</numerusform>
            <numerusform>%n jogadas em {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>See my extra moves</source>
        <translation>Ver jogadas a mais</translation>
    </message>
    <message>
        <source>Par is {par}.</source>
        <translation>A meta é {par}.</translation>
    </message>
    <message>
        <source>A very good win takes {par}: we call that par.</source>
        <extracomment>As in golf, par is the number of moves in a very good win.</extracomment>
        <translation>Uma ótima vitória leva {par}: chamamos isso de meta.</translation>
    </message>
    <message>
        <source>A win without help earns more stars. You used {help}.</source>
        <extracomment>{help} lists one or more of the names above, such as &quot;hints&quot;.</extracomment>
        <translation>Vencer sem ajuda rende mais estrelas. Você usou {help}.</translation>
    </message>
    <message>
        <source>A win without help earns more stars. You had help with this deal before.</source>
        <translation>Vencer sem ajuda rende mais estrelas. Você já teve ajuda neste jogo.</translation>
    </message>
    <message numerus="yes">
        <source>The third star takes %n move(s) fewer.</source>
        <translation>
            <numerusform>A terceira estrela exige %n jogada a menos.</numerusform>
            <numerusform>A terceira estrela exige %n jogadas a menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The third star takes fewer moves.</source>
        <translation>A terceira estrela exige menos jogadas.</translation>
    </message>
    <message>
        <source>That is your best time!</source>
        <translation>É o seu melhor tempo!</translation>
    </message>
    <message>
        <source>That is your best on this deal!</source>
        <translation>É o seu recorde neste jogo!</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row!</source>
        <extracomment>Days in a row on which the daily deal was won.</extracomment>
        <translation>
            <numerusform>Já é %n dia!</numerusform>
            <numerusform>Já são %n dias seguidos!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n win(s) in a row!</source>
        <translation>
            <numerusform>Já é %n vitória!</numerusform>
            <numerusform>Já são %n vitórias seguidas!</numerusform>
        </translation>
    </message>
    <message>
        <source>That used up the last free {rank}. The {card} may still need one.</source>
        <translation>Você gastou a última carta livre de valor {rank}. Talvez {card} ainda precise de uma.</translation>
    </message>
    <message numerus="yes">
        <source>Your best on this deal is %n move(s).</source>
        <translation>
            <numerusform>Seu recorde neste jogo é de %n jogada.</numerusform>
            <numerusform>Seu recorde neste jogo é de %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every card can go up now.</source>
        <translation>Todas as cartas já podem subir.</translation>
    </message>
    <message>
        <source>This is practice: it doesn&apos;t count.</source>
        <translation>É só treino: não conta.</translation>
    </message>
    <message>
        <source>Tip: point at a card. The cards that it could move onto light up.</source>
        <translation>Dica: aponte para uma carta, e as que poderiam recebê-la se acendem.</translation>
    </message>
    <message>
        <source>Tip: press a rank&apos;s key, and then Enter, to move a card.</source>
        <translation>Dica: para mover uma carta, aperte a tecla do valor e depois Enter.</translation>
    </message>
    <message>
        <source>Can you beat that?</source>
        <translation>Consegue fazer melhor?</translation>
    </message>
    <message numerus="yes">
        <source>Your friend earned %n star(s).</source>
        <translation>
            <numerusform>Seu amigo ganhou %n estrela.</numerusform>
            <numerusform>Seu amigo ganhou %n estrelas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A challenge!</source>
        <translation>Um duelo!</translation>
    </message>
    <message>
        <source>Find the way to win. Take care: a tempting move loses.</source>
        <translation>Descubra como vencer. Cuidado: há uma jogada tentadora que perde.</translation>
    </message>
    <message>
        <source>{chapter}, {number} of {count}.</source>
        <translation>{chapter}, {number} de {count}.</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>Posição inicial.</translation>
    </message>
    <message>
        <source>Asking the coach counts as help.</source>
        <translation>Perguntar ao treinador conta como ajuda.</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Fazer a jogada</translation>
    </message>
    <message>
        <source>Play step {number}</source>
        <translation>Jogar o passo {number}</translation>
    </message>
    <message>
        <source>No earlier point was found from which you can win.</source>
        <translation>Não foi encontrado um ponto anterior em que dê para vencer.</translation>
    </message>
    <message>
        <source>No need to go back: you can still win.</source>
        <translation>Não precisa voltar: ainda dá para vencer.</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s). You can win from here.</source>
        <translation>
            <numerusform>Você voltou %n jogada. Daqui dá para vencer.</numerusform>
            <numerusform>Você voltou %n jogadas. Daqui dá para vencer.</numerusform>
        </translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>O que deu errado?</translation>
    </message>
    <message>
        <source>Finish this game or today&apos;s deal first.</source>
        <translation>Termine primeiro esta partida ou o jogo de hoje.</translation>
    </message>
    <message>
        <source>Won: {score}</source>
        <extracomment>{score} is such as &quot;3:07 · 71 moves&quot;. Keep a colon just before it: a friend&apos;s game finds the figures by that colon.</extracomment>
        <translation>Vitória: {score}</translation>
    </message>
    <message>
        <source>Not won</source>
        <translation>Sem vitória</translation>
    </message>
    <message>
        <source>a repeat</source>
        <extracomment>Said of a game whose deal had been won or watched before.</extracomment>
        <translation>jogo repetido</translation>
    </message>
    <message>
        <source>Your result is copied. A friend can paste it to play this deal.</source>
        <translation>Resultado copiado. Quem o receber pode colá-lo para tentar o mesmo jogo.</translation>
    </message>
    <message>
        <source>The review shows which moves are safe, so it counts as help.</source>
        <translation>A revisão mostra quais jogadas são seguras, então conta como ajuda.</translation>
    </message>
    <message>
        <source>Review this game now?</source>
        <translation>Revisar esta partida agora?</translation>
    </message>
    <message>
        <source>Watch</source>
        <comment>a button: see the solution played</comment>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Watch the solution?</source>
        <translation>Ver a solução?</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a noun: the title above a game&apos;s review</comment>
        <translation>Revisão</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solução</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {qt} and PySide6 under the GNU LGPL, version 3.</source>
        <translation>Software livre sob a licença MIT. Usa Qt {qt} e PySide6 sob a GNU LGPL, versão 3.</translation>
    </message>
    <message>
        <source>An AI model made the translations. No native speaker has checked them.</source>
        <translation>As traduções foram feitas por um modelo de IA. Nenhum falante nativo as revisou.</translation>
    </message>
    <message>
        <source>Your games stay on this device. Nothing is ever sent.</source>
        <translation>Suas partidas ficam neste dispositivo. Nada é enviado, nunca.</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Versão {version}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Won on the day</source>
        <translation>Vencido no dia</translation>
    </message>
    <message>
        <source>Won later</source>
        <translation>Vencido depois</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a day&apos;s deal, played but not won</comment>
        <translation>Tentado</translation>
    </message>
    <message>
        <source>Not played</source>
        <comment>a day&apos;s deal</comment>
        <translation>Não jogado</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>Daily streak</source>
        <extracomment>Days in a row whose deal was won on the day.</extracomment>
        <translation>Dias seguidos</translation>
    </message>
    <message>
        <source>You won every day of this month!</source>
        <translation>Você venceu todos os dias deste mês!</translation>
    </message>
    <message>
        <source>Won this month: {won} of {days}</source>
        <translation>Vencidos neste mês: {won} de {days}</translation>
    </message>
    <message>
        <source>Daily calendar</source>
        <translation>Calendário de jogos</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mês anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Próximo mês</translation>
    </message>
    <message>
        <source>Play today’s deal</source>
        <translation>Jogar o de hoje</translation>
    </message>
    <message>
        <source>Play this deal</source>
        <translation>Jogar este</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Dias</translation>
    </message>
    <message>
        <source>Moves over par</source>
        <translation>Jogadas acima da meta</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificuldade</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>difficulty</comment>
        <translation>Qualquer</translation>
    </message>
    <message>
        <source>Drag</source>
        <comment>a gesture</comment>
        <translation>Arrastar</translation>
    </message>
    <message>
        <source>Undo and redo, as far as you like.</source>
        <translation>Desfaça e refaça quantas jogadas quiser.</translation>
    </message>
    <message>
        <source>Move a free card.</source>
        <translation>Mova uma carta livre.</translation>
    </message>
    <message>
        <source>Click or tap</source>
        <translation>Clique ou toque</translation>
    </message>
    <message>
        <source>Double-click or double-tap</source>
        <translation>Clique duplo ou toque duplo</translation>
    </message>
    <message>
        <source>Hold the right button, or touch and hold</source>
        <translation>Segurar o botão direito, ou tocar e segurar</translation>
    </message>
    <message>
        <source>To win, stack each suit from Ace to King.</source>
        <translation>Para vencer, empilhe cada naipe do ás ao rei.</translation>
    </message>
    <message>
        <source>Each suit has its own pile, its foundation. Drag the {card} there.</source>
        <translation>Cada naipe tem sua pilha: a fundação. Arraste a carta {card} até lá.</translation>
    </message>
    <message>
        <source>A card can go on any card that is one higher.</source>
        <translation>Uma carta vai sobre qualquer outra do valor seguinte.</translation>
    </message>
    <message>
        <source>Colour and suit don&apos;t matter. Drag the {card} onto the {target}.</source>
        <translation>Cor e naipe não importam. Arraste {card} até {target}.</translation>
    </message>
    <message>
        <source>Now the {card} is free: nothing covers it.</source>
        <translation>Agora a carta {card} está livre: nada a cobre.</translation>
    </message>
    <message>
        <source>Cards move one at a time, never as a run.</source>
        <translation>As cartas se movem uma por vez, nunca em sequência.</translation>
    </message>
    <message>
        <source>To dig out the {ace}, first move the {card}.</source>
        <translation>Para liberar {ace}, mova primeiro {card}.</translation>
    </message>
    <message>
        <source>Good.</source>
        <translation>Boa!</translation>
    </message>
    <message>
        <source>You dug it out!</source>
        <translation>Você liberou a carta!</translation>
    </message>
    <message>
        <source>Send the {card} to its foundation.</source>
        <translation>Suba {card} para a fundação.</translation>
    </message>
    <message>
        <source>An empty column stays empty.</source>
        <translation>Coluna vazia continua vazia.</translation>
    </message>
    <message>
        <source>Not even a King may move in.</source>
        <translation>Nem um rei pode entrar.</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>a button: leave the lesson</comment>
        <translation>Pular</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>That move is fine too, but follow the arrow for now.</source>
        <translation>Essa jogada também vale, mas por enquanto siga a seta.</translation>
    </message>
    <message>
        <source>Your turn: get the {card} to its foundation.</source>
        <translation>Sua vez: leve {card} até a fundação.</translation>
    </message>
    <message>
        <source>Not that one: find a place for the {card}.</source>
        <translation>Essa não: ache um lugar para {card}.</translation>
    </message>
    <message>
        <source>The best habit: dig out low cards first.</source>
        <translation>O melhor hábito: desenterre primeiro as cartas baixas.</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>Faça por mim</translation>
    </message>
    <message>
        <source>The {card} went to its foundation by itself, since no card needs it.</source>
        <translation>A carta {card} subiu sozinha, pois nenhuma outra precisa dela.</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>a button: go on</comment>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Now move the {card}. A double-click does it too.</source>
        <translation>Agora mova {card}. Um clique duplo também serve.</translation>
    </message>
    <message>
        <source>“Hint” shows a good move.</source>
        <translation>“Dica” mostra uma boa jogada.</translation>
    </message>
    <message>
        <source>“Can I win?” says if it&apos;s too late.</source>
        <translation>“Posso vencer?” diz se já é tarde demais.</translation>
    </message>
    <message>
        <source>You&apos;re ready!</source>
        <translation>Tudo pronto!</translation>
    </message>
    <message>
        <source>Send a card up, or else to a good column.</source>
        <translation>Suba uma carta ou, se não der, leve-a para uma boa coluna.</translation>
    </message>
    <message>
        <source>Pick up a free card, then choose where it goes.</source>
        <translation>Pegue uma carta livre e escolha para onde ela vai.</translation>
    </message>
    <message>
        <source>Double-click a foundation</source>
        <translation>Clique duplo na fundação</translation>
    </message>
    <message>
        <source>Send up that suit as far as it goes.</source>
        <translation>Suba esse naipe até onde der.</translation>
    </message>
    <message>
        <source>Point at a card</source>
        <translation>Apontar para uma carta</translation>
    </message>
    <message>
        <source>See the cards that it could move onto.</source>
        <translation>Veja as cartas que poderiam recebê-la.</translation>
    </message>
    <message>
        <source>Point at a foundation</source>
        <translation>Apontar para a fundação</translation>
    </message>
    <message>
        <source>See the card that it waits for.</source>
        <translation>Veja a carta que ela espera.</translation>
    </message>
    <message>
        <source>Peek at a covered card.</source>
        <translation>Espie uma carta coberta.</translation>
    </message>
    <message>
        <source>Pick up a card by its rank, from Ace to King. Press again for another.</source>
        <translation>Pegue uma carta pelo valor, do ás ao rei. Aperte de novo para pegar outra.</translation>
    </message>
    <message>
        <source>Choose a card.</source>
        <translation>Escolha uma carta.</translation>
    </message>
    <message>
        <source>Jump to the next place that it can go.</source>
        <translation>Pule para o próximo lugar aonde ela pode ir.</translation>
    </message>
    <message>
        <source>Pick it up or put it down. On a foundation, send up that suit.</source>
        <translation>Pegue ou solte a carta. Na fundação, suba esse naipe.</translation>
    </message>
    <message>
        <source>Put the card back.</source>
        <translation>Devolva a carta ao lugar.</translation>
    </message>
    <message>
        <source>Send up every card that no other can need.</source>
        <translation>Suba todas as cartas de que nenhuma outra pode precisar.</translation>
    </message>
    <message>
        <source>Get a hint. Press again to see the plan behind it.</source>
        <translation>Peça uma dica. Aperte de novo para ver o plano por trás dela.</translation>
    </message>
    <message>
        <source>Open the menu. Keyboard shortcuts lists every key.</source>
        <translation>Abra o menu. “Atalhos de teclado” lista todas as teclas.</translation>
    </message>
    <message>
        <source>A computer player wins {habits} of Baker&apos;s Dozen deals with these habits, and no undo. With only the four tips, it wins {tips}.</source>
        <extracomment>{habits} and {tips} are percentages.</extracomment>
        <translation>Com estes hábitos e sem desfazer, um jogador automático vence {habits} dos jogos de Baker&apos;s Dozen. Só com os quatro conselhos, vence {tips}.</translation>
    </message>
    <message>
        <source>Most games are lost in one of these ways.</source>
        <translation>A maioria das partidas é perdida de um destes jeitos.</translation>
    </message>
    <message>
        <source>Rules</source>
        <comment>a tab</comment>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Habits</source>
        <comment>a tab: what to do</comment>
        <translation>Hábitos</translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>a tab: advice on how to win</comment>
        <translation>Conselhos</translation>
    </message>
    <message>
        <source>Traps</source>
        <comment>a tab: ways to lose</comment>
        <translation>Armadilhas</translation>
    </message>
    <message>
        <source>Controls</source>
        <comment>a tab: the mouse and the keys</comment>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Learn in a minute</source>
        <translation>Aprenda em um minuto</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Mouse ou toque</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Conforme o sistema</translation>
    </message>
    <message>
        <source>Restart now</source>
        <extracomment>A button that closes the program and opens it again, in the language just chosen.</extracomment>
        <translation>Reabrir agora</translation>
    </message>
    <message>
        <source>The language changes at the next start. Your game is kept.</source>
        <translation>O idioma muda quando você abrir o programa de novo. Sua partida é mantida.</translation>
    </message>
    <message>
        <source>How it differs from Baker&apos;s Dozen</source>
        <translation>O que muda em relação a Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>The same as in Baker&apos;s Dozen</source>
        <translation>Igual a Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>as in golf: the moves in a short win</comment>
        <translation>Meta</translation>
    </message>
    <message>
        <source>The Kings</source>
        <translation>Os reis</translation>
    </message>
    <message>
        <source>Empty columns</source>
        <translation>Colunas vazias</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>A distribuição</translation>
    </message>
    <message>
        <source>Send every card up to the foundations: four piles, one for each suit. Each starts with its Ace and ends with its King.</source>
        <translation>Suba todas as cartas para as fundações: quatro pilhas, uma por naipe. Cada uma começa no ás e termina no rei.</translation>
    </message>
    <message>
        <source>A card is free when nothing covers it. Move one free card at a time, onto a card that is one higher. Any suit will do.</source>
        <translation>Uma carta está livre quando nada a cobre. Mova uma carta livre por vez, para cima de outra do valor seguinte. Vale qualquer naipe.</translation>
    </message>
    <message>
        <source>What moves where</source>
        <translation>Como mover as cartas</translation>
    </message>
    <message numerus="yes">
        <source>You start with %n Ace(s) already up.</source>
        <translation>
            <numerusform>Você começa com %n ás já na fundação.</numerusform>
            <numerusform>Você começa com %n ases já nas fundações.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are {columns} columns of {cards} cards, all face up. Nothing is hidden.</source>
        <translation>São {columns} colunas de {cards} cartas, todas viradas para cima. Nada fica escondido.</translation>
    </message>
    <message>
        <source>A King cannot move onto any card.</source>
        <translation>Um rei não pode ir sobre nenhuma carta.</translation>
    </message>
    <message>
        <source>So Kings start at the back, out of your way.</source>
        <translation>Por isso os reis começam no fundo, onde não atrapalham.</translation>
    </message>
    <message>
        <source>Kings stay where they are dealt, even in your way.</source>
        <translation>Os reis ficam onde caem, mesmo que atrapalhem.</translation>
    </message>
    <message>
        <source>Only a King can move into an empty column.</source>
        <translation>Só um rei pode ir para uma coluna vazia.</translation>
    </message>
    <message>
        <source>Any free card can move into an empty column.</source>
        <translation>Qualquer carta livre pode ir para uma coluna vazia.</translation>
    </message>
    <message>
        <source>An empty column stays empty. No card can move into it.</source>
        <translation>Coluna vazia continua vazia. Nenhuma carta pode entrar nela.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Como vencer</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>a noun: a column&apos;s heading</comment>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>how long a game took</comment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>how many a game took</comment>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Sorted by {column}, lowest first</source>
        <extracomment>{column} is a heading, such as &quot;Date&quot;.</extracomment>
        <translation>Ordenado por {column}, do menor ao maior</translation>
    </message>
    <message>
        <source>Sorted by {column}, highest first</source>
        <translation>Ordenado por {column}, do maior ao menor</translation>
    </message>
    <message>
        <source>Sort by</source>
        <extracomment>A button that opens a list of columns.</extracomment>
        <translation>Ordenar por</translation>
    </message>
    <message>
        <source>Reverse the order</source>
        <translation>Inverter a ordem</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Each game you finish will be here, to review or play again.</source>
        <translation>As partidas que você terminar ficam aqui, para revisar ou jogar de novo.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a button or menu item: go through a game&apos;s moves</comment>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>The moves of that game are damaged.</source>
        <translation>As jogadas dessa partida estão corrompidas.</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Vitória (ajuda)</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>Follows the number of a day&apos;s deal, in a narrow column.</extracomment>
        <translation>Do dia</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>a game&apos;s result</comment>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>a game&apos;s result</comment>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Deal only games that can be won</source>
        <translation>Distribuir só jogos que têm solução</translation>
    </message>
    <message>
        <source>One click or tap moves a card</source>
        <translation>Mover as cartas com um só clique ou toque</translation>
    </message>
    <message>
        <source>Play quiet sounds</source>
        <translation>Tocar sons suaves</translation>
    </message>
    <message>
        <source>Cards</source>
        <comment>a setting: the design of the cards</comment>
        <translation>Baralho</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animação</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>a tab of Preferences: how the game plays</comment>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Appearance</source>
        <comment>a tab of Preferences: how the game looks</comment>
        <translation>Aparência</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>a design of cards</comment>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Four colours</source>
        <translation>Quatro cores</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Wine</source>
        <comment>a colour</comment>
        <translation>Vinho</translation>
    </message>
    <message>
        <source>Slate</source>
        <comment>a colour</comment>
        <translation>Ardósia</translation>
    </message>
    <message>
        <source>Walnut</source>
        <comment>a colour</comment>
        <translation>Nogueira</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>the layout that gives the largest cards</comment>
        <extracomment>This and the next two are captions of small pictures: about 11 letters fit.</extracomment>
        <translation>Automática</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>Uma fileira</translation>
    </message>
    <message>
        <source>Two rows</source>
        <translation>Duas fileiras</translation>
    </message>
    <message>
        <source>On the left</source>
        <extracomment>The side of the table on which the foundations lie.</extracomment>
        <translation>À esquerda</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>À direita</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>light or dark, as the system is</comment>
        <translation>Automática</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Fundações</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>a setting: the colour of the felt</comment>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Layout</source>
        <comment>a setting: where the piles of cards lie</comment>
        <translation>Disposição</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a setting: light or dark colours</comment>
        <translation>Janela</translation>
    </message>
    <message>
        <source>Cards go up by themselves when it is safe</source>
        <translation>Subir as cartas automaticamente quando for seguro</translation>
    </message>
    <message>
        <source>Warn me of</source>
        <comment>a setting, followed by an option such as “Risky moves”</comment>
        <translation>Avisar sobre</translation>
    </message>
    <message>
        <source>Nothing</source>
        <comment>an option of “Warn me of”</comment>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Risky moves, in my first games</source>
        <extracomment>This and the next three are options of &quot;Warn me of&quot;.</extracomment>
        <translation>Jogadas arriscadas, nas primeiras partidas</translation>
    </message>
    <message>
        <source>Risky moves</source>
        <translation>Jogadas arriscadas</translation>
    </message>
    <message>
        <source>A lost game (counts as help)</source>
        <translation>Partida perdida (conta como ajuda)</translation>
    </message>
    <message>
        <source>Risky moves and a lost game (counts as help)</source>
        <translation>Riscos e partida perdida (conta como ajuda)</translation>
    </message>
    <message>
        <source>Light up</source>
        <comment>a setting: which cards are highlighted</comment>
        <translation>Destacar</translation>
    </message>
    <message>
        <source>Where a card can go, after a moment</source>
        <extracomment>This and the next three are options of &quot;Light up&quot;.</extracomment>
        <translation>Aonde a carta pode ir, após um instante</translation>
    </message>
    <message>
        <source>Where a card can go, at once</source>
        <translation>Aonde a carta pode ir, na hora</translation>
    </message>
    <message>
        <source>The next cards to go up</source>
        <translation>As próximas cartas a subir</translation>
    </message>
    <message>
        <source>The next cards, and where a card can go</source>
        <translation>As próximas e aonde a carta pode ir</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>a setting: which figures the bar shows</comment>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>The clock and my moves</source>
        <translation>O relógio e minhas jogadas</translation>
    </message>
    <message>
        <source>Only the clock</source>
        <translation>Só o relógio</translation>
    </message>
    <message>
        <source>Only my moves</source>
        <translation>Só minhas jogadas</translation>
    </message>
    <message>
        <source>No clock or moves</source>
        <translation>Nem relógio nem jogadas</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no animation</comment>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>speed of animation</comment>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed of animation</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>speed of animation</comment>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a window&apos;s colours</comment>
        <translation>Clara</translation>
    </message>
    <message>
        <source>Dark</source>
        <comment>a window&apos;s colours</comment>
        <translation>Escura</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferências</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Escolher jogo</translation>
    </message>
    <message>
        <source>Deal number or date</source>
        <translation>Número do jogo ou data</translation>
    </message>
    <message>
        <source>Type a deal&apos;s number, or a date such as {day}.</source>
        <translation>Digite o número de um jogo ou uma data, como {day}.</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>You are playing {rules}.</source>
        <translation>Você está jogando {rules}.</translation>
    </message>
    <message>
        <source>Each rule set has its own statistics.</source>
        <translation>Cada variante tem suas próprias estatísticas.</translation>
    </message>
    <message>
        <source>New game of {rules}</source>
        <translation>Novo jogo de {rules}</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atalhos de teclado</translation>
    </message>
    <message>
        <source>Double-click an action to give it another key.</source>
        <translation>Clique duas vezes em uma ação para trocar a tecla.</translation>
    </message>
    <message>
        <source>Actions and their keys</source>
        <translation>Ações e suas teclas</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Ação</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>of the keyboard</comment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Pick up a card by its rank</source>
        <extracomment>A row that opens to show the keys of the thirteen ranks.</extracomment>
        <translation>Pegar uma carta pelo valor</translation>
    </message>
    <message>
        <source>Change key</source>
        <translation>Trocar tecla</translation>
    </message>
    <message>
        <source>More</source>
        <comment>a button that opens a menu</comment>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>Adicionar tecla</translation>
    </message>
    <message>
        <source>Remove keys</source>
        <translation>Remover teclas</translation>
    </message>
    <message>
        <source>Usual keys</source>
        <translation>Teclas padrão</translation>
    </message>
    <message>
        <source>Reset all</source>
        <comment>a button: give every action its usual keys</comment>
        <translation>Restaurar tudo</translation>
    </message>
    <message>
        <source>{key} is already a key for “{action}”.</source>
        <translation>A tecla {key} já é usada para “{action}”.</translation>
    </message>
    <message>
        <source>Use it for “{action}” instead?</source>
        <translation>Passar a usá-la para “{action}”?</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>sem tecla</translation>
    </message>
    <message>
        <source>The keys that you chose will be forgotten.</source>
        <translation>As teclas que você escolheu serão esquecidas.</translation>
    </message>
    <message>
        <source>Go back to the usual keys?</source>
        <translation>Voltar às teclas padrão?</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Pressione uma tecla</translation>
    </message>
    <message>
        <source>Press the key for “{action}”, or Esc to cancel.</source>
        <translation>Pressione a tecla para “{action}”, ou Esc para cancelar.</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>how many games</comment>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>how many games</comment>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Taxa de vitórias</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>wins in a row</comment>
        <translation>Sequência</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Maior sequência</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Melhor tempo</translation>
    </message>
    <message>
        <source>Time played: {hours} h {minutes} min</source>
        <translation>Tempo de jogo: {hours}&#xa0;h {minutes}&#xa0;min</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>Finish a game, and your progress will appear here.</source>
        <translation>Termine uma partida e seu progresso aparecerá aqui.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumo</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>a button: set the statistics to zero</comment>
        <translation>Zerar</translation>
    </message>
    <message>
        <source>Won without help: {count}</source>
        <translation>Vitórias sem ajuda: {count}</translation>
    </message>
    <message>
        <source>The statistics could not be reset.</source>
        <translation>Não foi possível zerar as estatísticas.</translation>
    </message>
    <message>
        <source>My data</source>
        <translation>Meus dados</translation>
    </message>
    <message numerus="yes">
        <source>It’s too soon to tell. Finish %n more game(s) to find out.</source>
        <translation>
            <numerusform>Ainda é cedo. Termine mais %n partida para descobrir.</numerusform>
            <numerusform>Ainda é cedo. Termine mais %n partidas para descobrir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Am I getting better?</source>
        <translation>Estou melhorando?</translation>
    </message>
    <message>
        <source>Your last {count} games, and the {count} before</source>
        <extracomment>Follows &quot;Am I getting better?&quot;. The count is from 5 to 20.</extracomment>
        <translation>Suas últimas {count} partidas e as {count} anteriores</translation>
    </message>
    <message>
        <source>Won at the first try</source>
        <translation>Vitórias de primeira</translation>
    </message>
    <message>
        <source>With no undo, restart or help</source>
        <translation>Sem desfazer, reiniciar nem pedir ajuda</translation>
    </message>
    <message>
        <source>Losing moves per game</source>
        <translation>Jogadas fatais por partida</translation>
    </message>
    <message>
        <source>What catches you most: {pattern}</source>
        <extracomment>{pattern} is the name of a kind of mistake, such as &quot;Buried key&quot;.</extracomment>
        <translation>Seu ponto fraco: {pattern}</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>Treinar isso</translation>
    </message>
    <message>
        <source>Five quick positions from real games will sharpen your eye.</source>
        <translation>Afie o olhar com cinco posições rápidas de partidas reais.</translation>
    </message>
    <message>
        <source>Start practising</source>
        <translation>Começar a treinar</translation>
    </message>
    <message>
        <source>Resetting…</source>
        <translation>Zerando…</translation>
    </message>
    <message>
        <source>Reset the statistics of {rules}?</source>
        <translation>Zerar as estatísticas de {rules}?</translation>
    </message>
    <message>
        <source>This cannot be undone. Your past games and the daily calendar are kept.</source>
        <translation>Isso não pode ser desfeito. Seu histórico e o calendário de jogos são mantidos.</translation>
    </message>
    <message>
        <source>Marked: {move}, {pile}.</source>
        <extracomment>A screen reader says which move Enter would play: &quot;Marked: 7 of Hearts onto 8 of Clubs, Column 3.&quot;</extracomment>
        <translation>Jogada marcada: {move}, {pile}.</translation>
    </message>
    <message>
        <source>{name}, highlighted</source>
        <extracomment>A card or an empty column that the coach has outlined.</extracomment>
        <translation>{name}, em destaque</translation>
    </message>
    <message numerus="yes">
        <source>{pile}, under %n card(s)</source>
        <translation>
            <numerusform>{pile}, embaixo de %n carta</numerusform>
            <numerusform>{pile}, embaixo de %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>{pile}, free</source>
        <extracomment>Where a card lies: &quot;Column 3, free&quot;. Nothing covers it.</extracomment>
        <translation>{pile}, livre</translation>
    </message>
    <message>
        <source>It moves onto one of these cards.</source>
        <extracomment>A screen reader then hears the four cards that are one rank higher, and where each lies.</extracomment>
        <translation>Ela pode ir sobre uma destas cartas.</translation>
    </message>
    <message>
        <source>{pile}. Highlighted: {cards}</source>
        <extracomment>{pile} names a column and its cards; {cards} lists those that the coach has outlined.</extracomment>
        <translation>{pile}. Em destaque: {cards}</translation>
    </message>
    <message>
        <source>{pile}. Stuck: {cards}</source>
        <extracomment>{cards} lists the cards of that column that can never move again.</extracomment>
        <translation>{pile}. Cartas presas: {cards}</translation>
    </message>
    <message>
        <source>{pile}. Moved last: {card}</source>
        <extracomment>{card} is the card that the latest move put on that pile.</extracomment>
        <translation>{pile}. Última carta movida: {card}</translation>
    </message>
    <message>
        <source>The picture {file} is not a deck of cards.</source>
        <translation>A imagem {file} não é um baralho.</translation>
    </message>
    <message>
        <source>The deck {file} has no {card}.</source>
        <translation>O baralho {file} não tem a carta {card}.</translation>
    </message>
    <message>
        <source>The deck {file} uses effects that cannot be drawn here.</source>
        <translation>O baralho {file} usa efeitos que não podem ser desenhados aqui.</translation>
    </message>
    <message>
        <source>The deck {file} cannot be read: it is not an ordinary file.</source>
        <translation>Não foi possível ler o baralho {file}: não é um arquivo comum.</translation>
    </message>
    <message>
        <source>The deck {file} is no longer there.</source>
        <translation>O baralho {file} não está mais disponível.</translation>
    </message>
    <message>
        <source>The deck {file} cannot be read: {cause}.</source>
        <translation>Não foi possível ler o baralho {file}. {cause}.</translation>
    </message>
    <message>
        <source>The deck {file} is damaged, or is not an SVG picture.</source>
        <translation>O baralho {file} está corrompido ou não é uma imagem SVG.</translation>
    </message>
    <message>
        <source>The {card} has nowhere to go.</source>
        <translation>A carta {card} não tem para onde ir.</translation>
    </message>
    <message>
        <source>No card of that rank can move.</source>
        <translation>Nenhuma carta desse valor pode se mover.</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Mesa de jogo</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>a button: take back a move</comment>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>a button: make an undone move again</comment>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>a button: show a good move</comment>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <translation>Autocompletar</translation>
    </message>
    <message>
        <source>Restart</source>
        <comment>a button: go back to this deal&apos;s first move</comment>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>a menu item: stop the clock</comment>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Voltar à minha partida</translation>
    </message>
    <message>
        <source>Try for par</source>
        <translation>Buscar a meta</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Próximo desafio</translation>
    </message>
    <message>
        <source>Why is it lost?</source>
        <translation>Por que perdi?</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>Ver a solução</translation>
    </message>
    <message>
        <source>Aces</source>
        <extracomment>This and the next twelve name the keys that pick up a card of one rank.</extracomment>
        <translation>Ases</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Dois</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Três</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Quatros</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Cincos</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Seis</translation>
    </message>
    <message>
        <source>Sevens</source>
        <translation>Setes</translation>
    </message>
    <message>
        <source>Eights</source>
        <translation>Oitos</translation>
    </message>
    <message>
        <source>Nines</source>
        <translation>Noves</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>Dez</translation>
    </message>
    <message>
        <source>Jacks</source>
        <translation>Valetes</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Damas</translation>
    </message>
    <message>
        <source>Kings</source>
        <translation>Reis</translation>
    </message>
    <message>
        <source>Go to the first move</source>
        <translation>Ir à primeira jogada</translation>
    </message>
    <message>
        <source>Go to the last move</source>
        <translation>Ir à última jogada</translation>
    </message>
    <message>
        <source>Mark this position</source>
        <translation>Marcar esta posição</translation>
    </message>
    <message>
        <source>Return to the marked position</source>
        <translation>Voltar à posição marcada</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendário</translation>
    </message>
    <message>
        <source>Practice</source>
        <comment>a button: start a round of drills</comment>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>Undo the mistake</source>
        <extracomment>A button: undo to the last position from which the game can be won.</extracomment>
        <translation>Desfazer o erro</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <translation>Pegar ou soltar</translation>
    </message>
    <message>
        <source>Move the card to its best place</source>
        <translation>Mover a carta para o melhor lugar</translation>
    </message>
    <message>
        <source>Next place for the held card</source>
        <translation>Próximo lugar para a carta na mão</translation>
    </message>
    <message>
        <source>Cursor left</source>
        <translation>Cursor para a esquerda</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>Cursor para a direita</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>Cursor para cima</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>Cursor para baixo</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Copiar a posição</translation>
    </message>
    <message>
        <source>Paste a position or result</source>
        <translation>Colar posição ou resultado</translation>
    </message>
    <message>
        <source>Copy my result</source>
        <translation>Copiar meu resultado</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a menu</comment>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>View</source>
        <comment>a menu</comment>
        <translation>Visualizar</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a menu</comment>
        <translation>Janela</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>a menu</comment>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimizar</translation>
    </message>
    <message>
        <source>Zoom</source>
        <comment>a menu item on macOS: enlarge the window</comment>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Step back</source>
        <extracomment>Go back by one move.</extracomment>
        <translation>Jogada anterior</translation>
    </message>
    <message>
        <source>Step on</source>
        <extracomment>Go forward by one move.</extracomment>
        <translation>Próxima jogada</translation>
    </message>
    <message>
        <source>Watch par</source>
        <translation>Assistir à meta</translation>
    </message>
    <message>
        <source>You can still win from here.</source>
        <translation>Daqui ainda dá para vencer.</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Próximo erro</translation>
    </message>
    <message>
        <source>Move {number}: {move}.</source>
        <extracomment>{move} is such as &quot;8♥ onto 9♣&quot;.</extracomment>
        <translation>Jogada {number}: {move}.</translation>
    </message>
    <message>
        <source>Move any card to see what would have happened.</source>
        <translation>Mova qualquer carta para ver o que teria acontecido.</translation>
    </message>
    <message>
        <source>This game could not be won from the start.</source>
        <translation>Desde o início, não havia como vencer esta partida.</translation>
    </message>
    <message>
        <source>This move loses, but you took it back.</source>
        <translation>Esta jogada perde, mas você a desfez.</translation>
    </message>
    <message>
        <source>Your last move lost the game.</source>
        <translation>Sua última jogada perdeu a partida.</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s): this one lost the game.</source>
        <extracomment>The cards have just been wound back. &quot;This one&quot; is a move, shown by a red arrow.</extracomment>
        <translation>
            <numerusform>%n jogada atrás: esta perdeu a partida.</numerusform>
            <numerusform>%n jogadas atrás: esta perdeu a partida.</numerusform>
        </translation>
    </message>
    <message>
        <source>No wasted move found</source>
        <translation>Nenhuma jogada a mais encontrada</translation>
    </message>
    <message numerus="yes">
        <source>%n extra move(s) in all</source>
        <translation>
            <numerusform>%n jogada a mais no total</numerusform>
            <numerusform>%n jogadas a mais no total</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n move(s).</source>
        <translation>
            <numerusform>Você fez %n jogada.</numerusform>
            <numerusform>Você fez %n jogadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We found a win in %n move(s).</source>
        <translation>
            <numerusform>Achamos uma vitória em %n jogada.</numerusform>
            <numerusform>Achamos uma vitória em %n jogadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We found a win in %n move(s): that beats par!</source>
        <translation>
            <numerusform>Achamos uma vitória em %n jogada: melhor que a meta!</numerusform>
            <numerusform>Achamos uma vitória em %n jogadas: melhor que a meta!</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a button: leave the review</comment>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Speed: slow</source>
        <translation>Ritmo: lento</translation>
    </message>
    <message>
        <source>Speed: normal</source>
        <translation>Ritmo: normal</translation>
    </message>
    <message>
        <source>Speed: fast</source>
        <translation>Ritmo: rápido</translation>
    </message>
    <message>
        <source>And that is a win.</source>
        <translation>E assim se vence.</translation>
    </message>
    <message>
        <source>You played this move.</source>
        <translation>Esta foi a sua jogada.</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Próxima jogada</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>a button: stop a recording</comment>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>to run a recording</comment>
        <translation>Reproduzir</translation>
    </message>
    <message>
        <source>Can I win?</source>
        <extracomment>Also a button of the bar, so keep it short.</extracomment>
        <translation>Posso vencer?</translation>
    </message>
    <message>
        <source>Par is the number of moves in a very good win. It can be beaten.</source>
        <translation>A meta é o número de jogadas de uma ótima vitória. É possível superá-la.</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>the number of a move in a game</comment>
        <translation>Jogada</translation>
    </message>
    <message numerus="yes">
        <source>It cost %n extra move(s).</source>
        <translation>
            <numerusform>Custou %n jogada a mais.</numerusform>
            <numerusform>Custou %n jogadas a mais.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some of the data cannot be read</source>
        <translation>Não é possível ler parte dos dados</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Resolvido!</translation>
    </message>
    <message>
        <source>Start this puzzle?</source>
        <translation>Começar este desafio?</translation>
    </message>
    <message>
        <source>Solved at the first try</source>
        <translation>Resolvido de primeira</translation>
    </message>
    <message>
        <source>Solved later</source>
        <translation>Resolvido depois</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>Resolvido com ajuda</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Desafios</translation>
    </message>
    <message>
        <source>Small endgames. In each, a tempting move loses.</source>
        <translation>Finais curtos. Em cada um, há uma jogada tentadora que perde.</translation>
    </message>
    <message>
        <source>Solved</source>
        <comment>of puzzles</comment>
        <translation>Resolvidos</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Capítulos</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>Resolvidos: {solved} de {count}</translation>
    </message>
    <message>
        <source>Play puzzle {number}</source>
        <translation>Jogar o desafio {number}</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Desafio {number}</translation>
    </message>
    <message>
        <source>That frees the {card}.</source>
        <translation>Isso libera {card}.</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low} under it.</source>
        <translation>A carta {card} não pode subir antes de {low}, que está embaixo dela.</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low}, which lies under the {cover}.</source>
        <translation>A carta {card} não pode subir antes de {low}, que está embaixo de {cover}.</translation>
    </message>
    <message>
        <source>The {card} lies under the {cover}.</source>
        <translation>A carta {card} está embaixo de {cover}.</translation>
    </message>
    <message>
        <source>If the {card} goes up, the {other} cannot move onto it.</source>
        <translation>Se a carta {card} subir, {other} não poderá ir sobre ela.</translation>
    </message>
    <message>
        <source>The {card} could use an empty column, but each holds a stuck card.</source>
        <translation>Uma coluna vazia serviria para {card}, mas em todas há uma carta presa.</translation>
    </message>
    <message>
        <source>The {card} is a King, so it cannot move onto a card.</source>
        <translation>A carta {card} é um rei, então não pode ir sobre outra.</translation>
    </message>
    <message>
        <source>The {card} needs a free {rank}. All that are left lie under {covers}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King. {covers} lists 1 to 4 cards.</extracomment>
        <translation>{card} precisa de uma carta livre de valor {rank}. Todas as que restam estão embaixo de {covers}.</translation>
    </message>
    <message>
        <source>The {card} needs a free {rank}, but it covers every one that is left.</source>
        <translation>{card} precisa de uma carta livre de valor {rank}, mas cobre todas as que restam.</translation>
    </message>
    <message>
        <source>The {card} needs a free {rank}. All that it could reach lie under {covers}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King. {covers} lists 1 to 3 cards.</extracomment>
        <translation>{card} precisa de uma carta livre de valor {rank}. As que ela mesma não cobre estão embaixo de {covers}.</translation>
    </message>
    <message>
        <source>Any other {rank} lies under {covers}.</source>
        <translation>Qualquer outra carta de valor {rank} está embaixo de {covers}.</translation>
    </message>
    <message>
        <source>The {card} could move onto the {parent}, but would then block it.</source>
        <translation>{card} poderia ir sobre a carta {parent}, mas aí a bloquearia.</translation>
    </message>
    <message>
        <source>{cards} each need a free {rank}. Until a stuck card moves, only {parents} can be reached.</source>
        <extracomment>{cards} lists 2 to 4 cards, and {parents} fewer than that.</extracomment>
        <translation>As cartas {cards} precisam, cada uma, de outra livre de valor {rank}. Até uma carta presa se mover, só dá para chegar a {parents}.</translation>
    </message>
    <message>
        <source>Dig out low cards</source>
        <translation>Desenterre as baixas</translation>
    </message>
    <message>
        <source>Move cards off lower cards, not over them: the lower those are, the more it matters.</source>
        <translation>Tire cartas de cima das mais baixas, em vez de cobri-las: quanto mais baixas, mais isso importa.</translation>
    </message>
    <message>
        <source>Keep a way out</source>
        <translation>Deixe uma saída</translation>
    </message>
    <message>
        <source>Every card that lies over a lower one needs a place to go: keep one free, or just one move from free.</source>
        <translation>Toda carta que cobre outra mais baixa precisa ter para onde ir: deixe um lugar livre, ou a uma jogada disso.</translation>
    </message>
    <message>
        <source>Leave the last card</source>
        <translation>Não mexa na última</translation>
    </message>
    <message>
        <source>Leave a column&apos;s last card where it is until it goes up.</source>
        <translation>Deixe a última carta da coluna onde está até ela subir.</translation>
    </message>
    <message>
        <source>Mind your own suit</source>
        <translation>Olho no mesmo naipe</translation>
    </message>
    <message>
        <source>Keep a card off any column that holds a lower card of its own suit.</source>
        <translation>Não ponha uma carta em coluna que tenha outra mais baixa do mesmo naipe.</translation>
    </message>
    <message>
        <source>Free the next card</source>
        <translation>Libere a próxima</translation>
    </message>
    <message>
        <source>Look for a move that frees a card that can go up.</source>
        <translation>Procure uma jogada que libere uma carta que possa subir.</translation>
    </message>
    <message>
        <source>The {card} took an empty column.</source>
        <translation>A carta {card} ocupou uma coluna vazia.</translation>
    </message>
    <message>
        <source>The {card} went up, so no card can move onto it.</source>
        <translation>A carta {card} subiu, então nenhuma outra pode ir sobre ela.</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}.</source>
        <translation>A carta {card} cobriu {parent}.</translation>
    </message>
    <message>
        <source>The {card} went up, and it was the last free {rank}.</source>
        <translation>{card} subiu, e era a última carta livre de valor {rank}.</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}, the last free {rank}.</source>
        <translation>{card} cobriu {parent}, a última carta livre de valor {rank}.</translation>
    </message>
    <message>
        <source>Some of these cards can move, but they can never all get clear. We tried every order.</source>
        <translation>Algumas destas cartas podem se mover, mas nunca vão se soltar todas. Testamos todas as ordens.</translation>
    </message>
    <message>
        <source>Some cards can still move, so let&apos;s try: {moves}.</source>
        <extracomment>{moves} lists one to seven moves, each such as &quot;8♥ onto 9♣&quot;.</extracomment>
        <translation>Algumas cartas ainda se movem, então vamos tentar: {moves}.</translation>
    </message>
    <message>
        <source>We tried every other way too, and each gets stuck.</source>
        <translation>Tentamos todos os outros caminhos, e nenhum tem saída.</translation>
    </message>
    <message>
        <source>You need the {low}, but the {card} is in the way.</source>
        <translation>Você precisa de {low}, mas {card} está no caminho.</translation>
    </message>
    <message>
        <source>So the {card} traps the {low} for good.</source>
        <translation>Assim, {card} prende {low} de vez.</translation>
    </message>
    <message>
        <source>These cards all wait for one another. So the {card} traps the {low} for good.</source>
        <translation>Todas estas cartas esperam umas pelas outras. Assim, {card} prende {low} de vez.</translation>
    </message>
    <message>
        <source>Up too soon</source>
        <translation>Subiu cedo demais</translation>
    </message>
    <message>
        <source>A card goes up while another still needs to move onto it.</source>
        <translation>Uma carta sobe quando outra ainda precisa ir sobre ela.</translation>
    </message>
    <message>
        <source>Before the last free card of a rank goes up, check that no card still needs it.</source>
        <translation>Antes de subir a última carta livre de um valor, confira se nenhuma outra precisa dela.</translation>
    </message>
    <message>
        <source>Own-suit trap</source>
        <translation>Cilada do mesmo naipe</translation>
    </message>
    <message>
        <source>A card lies over a lower card of its own suit, with nowhere left to move.</source>
        <translation>Uma carta cobre outra mais baixa do mesmo naipe e não tem mais para onde ir.</translation>
    </message>
    <message>
        <source>Keep a way out for any card that lies over a lower card of its own suit.</source>
        <translation>Deixe uma saída para toda carta que cobre outra mais baixa do mesmo naipe.</translation>
    </message>
    <message>
        <source>Musical chairs</source>
        <extracomment>The party game in which there is one seat too few.</extracomment>
        <translation>Dança das cadeiras</translation>
    </message>
    <message>
        <source>Two cards need the last free place, and only one can have it.</source>
        <translation>Duas cartas precisam do último lugar livre, e só cabe uma.</translation>
    </message>
    <message>
        <source>When places run out, give the last one to the card that needs it most.</source>
        <translation>Quando faltar lugar, dê o último à carta que mais precisa.</translation>
    </message>
    <message>
        <source>Crossed columns</source>
        <translation>Colunas cruzadas</translation>
    </message>
    <message>
        <source>Two cards each cover a card that the other needs.</source>
        <translation>Duas cartas cobrem, cada uma, uma carta de que a outra precisa.</translation>
    </message>
    <message>
        <source>When free places run short, first move the card that covers what others need.</source>
        <translation>Com poucos lugares livres, mova primeiro a carta que cobre o que as outras esperam.</translation>
    </message>
    <message>
        <source>Buried key</source>
        <extracomment>The key is a card that is needed to get any further.</extracomment>
        <translation>Chave enterrada</translation>
    </message>
    <message>
        <source>A card lands above one that you still need, and cannot move off again.</source>
        <translation>Uma carta cai em cima de outra de que você ainda precisa, e não consegue mais sair.</translation>
    </message>
    <message>
        <source>Before you cover the last free card of a rank, look at what lies under it.</source>
        <translation>Antes de cobrir a última carta livre de um valor, veja o que há embaixo dela.</translation>
    </message>
    <message>
        <source>No deal of {rules} leads to this board. It fits {others}.</source>
        <extracomment>{others} lists one or more rule sets.</extracomment>
        <translation>Nenhum jogo de {rules} leva a esta mesa. Ela combina com {others}.</translation>
    </message>
    <message>
        <source>No deal of {rules} leads to this board. It looks like FreeCell.</source>
        <translation>Nenhum jogo de {rules} leva a esta mesa. Parece FreeCell.</translation>
    </message>
    <message>
        <source>No deal of {rules} leads to this board.</source>
        <translation>Nenhum jogo de {rules} leva a esta mesa.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>No way to win this deal is known.</source>
        <translation>Não se conhece um jeito de vencer este jogo.</translation>
    </message>
    <message>
        <source>This is the last point at which you could win.</source>
        <translation>Este é o último ponto em que dava para vencer.</translation>
    </message>
    <message>
        <source>Endgames with one suit behind</source>
        <translation>Finais com um naipe atrasado</translation>
    </message>
    <message>
        <source>Endgames: what to cover</source>
        <translation>Finais: o que cobrir</translation>
    </message>
    <message>
        <source>Endgames: what to keep free</source>
        <translation>Finais: o que deixar livre</translation>
    </message>
    <message>
        <source>Endgames: where to dig</source>
        <translation>Finais: onde cavar</translation>
    </message>
    <message>
        <source>Send the {card} up.</source>
        <translation>Suba {card}.</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>valete</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>dama</translation>
    </message>
    <message>
        <source>King</source>
        <translation>rei</translation>
    </message>
    <message>
        <source>Just play</source>
        <translation>Só jogar</translation>
    </message>
    <message>
        <source>Your last game could no longer be won.</source>
        <translation>Não dava mais para vencer sua última partida.</translation>
    </message>
    <message>
        <source>Your last game was as good as won, so it counts as a win.</source>
        <translation>Sua última partida estava praticamente ganha, então conta como vitória.</translation>
    </message>
    <message>
        <source>Another program is using the file</source>
        <translation>Outro programa está usando o arquivo</translation>
    </message>
    <message>
        <source>Careful: that uses up the last free {rank}. The {card} may still need one.</source>
        <extracomment>{rank} is such as &quot;8&quot; or &quot;Queen&quot;.</extracomment>
        <translation>Cuidado: isso gasta a última carta livre de valor {rank}. Talvez {card} ainda precise de uma.</translation>
    </message>
    <message>
        <source>Replace {file}?</source>
        <translation>Substituir {file}?</translation>
    </message>
    <message>
        <source>Replace</source>
        <comment>a button: write over a file</comment>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>There is already a file with that name.</source>
        <translation>Já existe um arquivo com esse nome.</translation>
    </message>
    <message>
        <source>Getting better</source>
        <extracomment>This and the next two say how the player&apos;s latest games compare with earlier ones.</extracomment>
        <translation>Melhorando</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Sem mudança clara</translation>
    </message>
    <message>
        <source>Slipping</source>
        <translation>Em queda</translation>
    </message>
    <message>
        <source>Too few games to tell yet</source>
        <translation>Ainda faltam partidas para saber</translation>
    </message>
    <message>
        <source>Before</source>
        <comment>earlier games</comment>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Now</source>
        <comment>the latest games</comment>
        <translation>Agora</translation>
    </message>
    <message>
        <source>One for a win, two without help, and three within par.</source>
        <translation>Uma por vencer, duas sem ajuda e três dentro da meta.</translation>
    </message>
    <message>
        <source>Stars earned</source>
        <translation>Estrelas ganhas</translation>
    </message>
    <message>
        <source>Not rated</source>
        <extracomment>Games whose difficulty is not known.</extracomment>
        <translation>Sem nível</translation>
    </message>
    <message>
        <source>Results by difficulty</source>
        <translation>Resultados por dificuldade</translation>
    </message>
    <message>
        <source>{won} of {played} won</source>
        <translation>Vitórias: {won} de {played}</translation>
    </message>
    <message>
        <source>Practice level: {level} of 100</source>
        <translation>Nível no treino: {level} de 100</translation>
    </message>
    <message>
        <source>Careful</source>
        <extracomment>One short word on a card, where a move would use up the last free card of a rank.</extracomment>
        <translation>Cuidado</translation>
    </message>
    <message>
        <source>Before a card goes up, check that no other card still needs it.</source>
        <translation>Antes de subir uma carta, veja se outra ainda precisa dela.</translation>
    </message>
    <message>
        <source>Before you fill an empty column, see which card needs it most.</source>
        <translation>Antes de ocupar uma coluna vazia, veja qual carta mais precisa dela.</translation>
    </message>
    <message>
        <source>Before you cover a card, see what else needs it, and what lies under it.</source>
        <translation>Antes de cobrir uma carta, veja quem mais precisa dela e o que há embaixo.</translation>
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
        <translation>Primeiro suba {card}.</translation>
    </message>
    <message>
        <source>Start with {card} onto {target}.</source>
        <translation>Comece com {card} sobre {target}.</translation>
    </message>
    <message>
        <source>Start with the {card}.</source>
        <translation>Comece por {card}.</translation>
    </message>
    <message>
        <source>The {moved} takes an empty column that you cannot spare.</source>
        <translation>{moved} ocupa uma coluna vazia que vai fazer falta.</translation>
    </message>
    <message>
        <source>The {moved} takes the only empty column.</source>
        <translation>{moved} ocupa a única coluna vazia.</translation>
    </message>
    <message>
        <source>The {moved} goes up too soon.</source>
        <translation>{moved} sobe cedo demais.</translation>
    </message>
    <message>
        <source>The {moved} goes up, but you cannot spare that {rank}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King.</extracomment>
        <translation>{moved} sobe, mas essa carta de valor {rank} vai fazer falta.</translation>
    </message>
    <message>
        <source>The {moved} takes the last free {rank}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King.</extracomment>
        <translation>{moved} ocupa a última carta livre de valor {rank}.</translation>
    </message>
    <message>
        <source>The {moved} takes a free {rank} that you cannot spare.</source>
        <translation>{moved} ocupa uma carta livre de valor {rank} que vai fazer falta.</translation>
    </message>
    <message>
        <source>The {card} will need it later.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>{card} vai precisar dela depois.</translation>
    </message>
    <message>
        <source>The {card} needs it first, to uncover another {rank}: the {goal}.</source>
        <extracomment>&quot;It&quot; is the card to move onto that the sentence before named.</extracomment>
        <translation>{card} precisa dela antes, para liberar outra de valor {rank}: {goal}.</translation>
    </message>
    <message>
        <source>The {card} needs it first, to unblock the {goal}.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>{card} precisa dela antes, para desbloquear {goal}.</translation>
    </message>
    <message>
        <source>The {card} needs it first, so that the {goal} can go up.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>{card} precisa dela antes, para que {goal} possa subir.</translation>
    </message>
    <message>
        <source>The {card} needs it first, to free the {goal} for another card.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>{card} precisa dela antes, para liberar {goal} para outra carta.</translation>
    </message>
    <message>
        <source>The {card} needs it first, to empty a column for the {goal}.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>{card} precisa dela antes, para esvaziar uma coluna para {goal}.</translation>
    </message>
    <message>
        <source>The {moved} is in the way there.</source>
        <translation>{moved} atrapalha ali.</translation>
    </message>
    <message>
        <source>The {moved} blocks a column that you need empty, for the {goal}.</source>
        <translation>{moved} bloqueia uma coluna que precisa ficar vazia para {goal}.</translation>
    </message>
    <message>
        <source>The {moved} buries the {goal}, which another card needs.</source>
        <translation>{moved} enterra {goal}, de que outra carta precisa.</translation>
    </message>
    <message>
        <source>The {moved} buries the {goal}, and has no other free {rank} to move to.</source>
        <translation>{moved} enterra {goal} e não tem outra carta livre de valor {rank} para onde ir.</translation>
    </message>
    <message>
        <source>The {moved} keeps the {goal} from going up.</source>
        <translation>{moved} impede {goal} de subir.</translation>
    </message>
    <message>
        <source>The {card} has to go up first.</source>
        <translation>{card} tem de subir antes.</translation>
    </message>
    <message>
        <source>The {card} has to move away first.</source>
        <translation>{card} tem de sair antes.</translation>
    </message>
    <message>
        <source>The {card} moved in time.</source>
        <translation>{card} saiu a tempo.</translation>
    </message>
    <message>
        <source>The {card} moved in time, so you can still dig out the {goal}.</source>
        <translation>{card} saiu a tempo, então ainda dá para desenterrar {goal}.</translation>
    </message>
    <message>
        <source>The {card} moved in time, and the {goal} is free.</source>
        <translation>{card} saiu a tempo, e {goal} está livre.</translation>
    </message>
    <message>
        <source>Before you use the last free card of a rank, look for another.</source>
        <translation>Antes de usar a última carta livre de um valor, procure outra.</translation>
    </message>
    <message>
        <source>Before you dig, find a place for every card that is in the way.</source>
        <translation>Antes de cavar, ache um lugar para cada carta no caminho.</translation>
    </message>
    <message>
        <source>Before you cover a card, check that it will not have to move.</source>
        <translation>Antes de cobrir uma carta, veja se ela não terá de sair.</translation>
    </message>
    <message>
        <source>Before you move a card, ask which card that frees.</source>
        <translation>Antes de mover uma carta, pense em qual ela libera.</translation>
    </message>
    <message>
        <source>The {moved} is the last free {rank}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King.</extracomment>
        <translation>{moved} é a última carta livre de valor {rank}.</translation>
    </message>
    <message numerus="yes">
        <source>But you can uncover another in %n move(s): the {card}.</source>
        <extracomment>&quot;Another&quot; is another card of the rank that the sentence before named.</extracomment>
        <translation>
            <numerusform>Mas dá para liberar outra em %n jogada: {card}.</numerusform>
            <numerusform>Mas dá para liberar outra em %n jogadas: {card}.</numerusform>
        </translation>
    </message>
    <message>
        <source>But the {cover} can move, and uncover another: the {card}.</source>
        <extracomment>&quot;Another&quot; is another card of the rank that the sentence before named.</extracomment>
        <translation>Mas {cover} pode sair e liberar outra: {card}.</translation>
    </message>
    <message>
        <source>The {moved} covers the {card}.</source>
        <translation>{moved} cobre {card}.</translation>
    </message>
    <message>
        <source>The {moved} takes an empty column.</source>
        <translation>{moved} ocupa uma coluna vazia.</translation>
    </message>
    <message>
        <source>The {moved} takes the {card}.</source>
        <extracomment>One card is put on another.</extracomment>
        <translation>{moved} ocupa {card}.</translation>
    </message>
    <message>
        <source>The short way needs the {card} to get off the {goal}.</source>
        <translation>No caminho curto, {card} tem de sair de cima de {goal}.</translation>
    </message>
    <message>
        <source>The short way sends the {card} straight up.</source>
        <translation>No caminho curto, {card} sobe direto.</translation>
    </message>
    <message>
        <source>The short way needs the {card} to move.</source>
        <translation>No caminho curto, {card} tem de se mover.</translation>
    </message>
    <message>
        <source>The short way keeps that place for the {card}, which covers the {goal}.</source>
        <extracomment>&quot;That place&quot; is the card to move onto, or the column, that the sentence before named.</extracomment>
        <translation>O caminho curto guarda esse lugar para {card}, que cobre {goal}.</translation>
    </message>
    <message>
        <source>The short way keeps that place for the {card}.</source>
        <extracomment>&quot;That place&quot; is the card to move onto, or the column, that the sentence before named.</extracomment>
        <translation>O caminho curto guarda esse lugar para {card}.</translation>
    </message>
    <message>
        <source>The short way leaves the {card} where it is.</source>
        <translation>O caminho curto deixa {card} onde está.</translation>
    </message>
    <message>
        <source>The short way does not start with this move of the {card}.</source>
        <translation>O caminho curto não começa com esta jogada de {card}.</translation>
    </message>
    <message>
        <source>The {card} went onto the {first}.</source>
        <translation>{card} foi para cima de {first}.</translation>
    </message>
    <message>
        <source>The {card} went to an empty column.</source>
        <translation>{card} foi para uma coluna vazia.</translation>
    </message>
    <message>
        <source>The {card} went onto the {first}, and back again.</source>
        <translation>{card} foi para cima de {first} e voltou.</translation>
    </message>
    <message>
        <source>The {card} went onto the {first}, then onto the {second}.</source>
        <translation>{card} foi para cima de {first} e depois de {second}.</translation>
    </message>
    <message numerus="yes">
        <source>The {card} moved %n time(s).</source>
        <translation>
            <numerusform>{card} se moveu %n vez.</numerusform>
            <numerusform>{card} se moveu %n vezes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It needed only %n move(s).</source>
        <extracomment>&quot;It&quot; is a card, here and in the texts that begin &quot;It could have&quot;.</extracomment>
        <translation>
            <numerusform>Bastava %n jogada.</numerusform>
            <numerusform>Bastavam %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It could have waited, and gone straight up.</source>
        <translation>Podia ter esperado e subido direto.</translation>
    </message>
    <message>
        <source>It could have gone straight up.</source>
        <translation>Podia ter subido direto.</translation>
    </message>
    <message>
        <source>It could have waited, and moved once, to an empty column.</source>
        <translation>Podia ter esperado e ido direto para uma coluna vazia.</translation>
    </message>
    <message>
        <source>It could have moved once, to an empty column.</source>
        <translation>Podia ter ido direto para uma coluna vazia.</translation>
    </message>
    <message>
        <source>It could have waited, and moved once, onto the {card}.</source>
        <translation>Podia ter esperado e ido direto para cima de {card}.</translation>
    </message>
    <message>
        <source>It could have moved once, onto the {card}.</source>
        <translation>Podia ter ido direto para cima de {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Your friend won with %n move(s) in {time}.</source>
        <extracomment>This and the next three tell of a result that a friend shared. {time} is such as 3:07.</extracomment>
        <translation>
            <numerusform>Seu amigo venceu com %n jogada em {time}.</numerusform>
            <numerusform>Seu amigo venceu com %n jogadas em {time}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your friend won with %n move(s).</source>
        <translation>
            <numerusform>Seu amigo venceu com %n jogada.</numerusform>
            <numerusform>Seu amigo venceu com %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your friend won in {time}.</source>
        <translation>Seu amigo venceu em {time}.</translation>
    </message>
    <message>
        <source>Your friend won this deal.</source>
        <translation>Seu amigo venceu este jogo.</translation>
    </message>
    <message>
        <source>You were faster, and took fewer moves!</source>
        <translation>Você levou menos tempo e fez menos jogadas!</translation>
    </message>
    <message>
        <source>You took fewer moves!</source>
        <translation>Você fez menos jogadas!</translation>
    </message>
    <message>
        <source>You took as many moves, and were faster!</source>
        <translation>Você empatou nas jogadas e levou menos tempo!</translation>
    </message>
    <message>
        <source>You took just as many moves.</source>
        <translation>Você fez o mesmo número de jogadas.</translation>
    </message>
    <message>
        <source>You were faster, but took more moves.</source>
        <translation>Você levou menos tempo, mas fez mais jogadas.</translation>
    </message>
    <message>
        <source>You took more moves this time.</source>
        <translation>Desta vez, você fez mais jogadas.</translation>
    </message>
    <message>
        <source>{path} is damaged.</source>
        <translation>{path} está danificado.</translation>
    </message>
    <message>
        <source>{path} is missing.</source>
        <translation>{path} não foi encontrado.</translation>
    </message>
    <message>
        <source>{path} is from a newer version of the game.</source>
        <translation>{path} é de uma versão mais nova do programa.</translation>
    </message>
    <message>
        <source>{path} is damaged, or from a newer version of the game.</source>
        <translation>{path} está danificado ou é de uma versão mais nova do programa.</translation>
    </message>
    <message>
        <source>{cause}: {path}</source>
        <extracomment>{cause} is such as &quot;Permission denied&quot;.</extracomment>
        <translation>{cause}: {path}</translation>
    </message>
    <message>
        <source>Play another game</source>
        <extracomment>This and the next are headings above buttons.</extracomment>
        <translation>Jogar outra partida</translation>
    </message>
    <message>
        <source>Keep or share this game</source>
        <translation>Guardar ou compartilhar esta partida</translation>
    </message>
    <message>
        <source>Your games are not being saved…</source>
        <translation>Suas partidas não estão sendo salvas…</translation>
    </message>
    <message>
        <source>Your games are not being backed up…</source>
        <translation>Suas partidas estão sem backup…</translation>
    </message>
    <message>
        <source>Your settings are not being saved…</source>
        <translation>Suas preferências não estão sendo salvas…</translation>
    </message>
    <message>
        <source>With help</source>
        <extracomment>Said in the bar of a game in which the coach has helped.</extracomment>
        <translation>Com ajuda</translation>
    </message>
    <message>
        <source>The coach has helped with this deal, so a win earns one star.</source>
        <translation>O treinador ajudou neste jogo, então a vitória vale uma estrela.</translation>
    </message>
</context>
</TS>
