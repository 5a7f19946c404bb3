<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>No card that the {card} could move onto is free, and every column holds a stuck card.</source>
        <translation>Nenhuma carta que poderia receber {card} está livre, e todas as colunas têm uma carta travada.</translation>
    </message>
    <message>
        <source>There is no card for the {card} to move onto.</source>
        <translation>Não há nenhuma carta que possa receber {card}.</translation>
    </message>
    <message>
        <source>The {card} could only move onto the {parent}, which lies beneath the {cover}.</source>
        <translation>A carta {card} só poderia ir sobre {parent}, que está embaixo de {cover}.</translation>
    </message>
    <message>
        <source>Every card that the {card} could move onto ({parents}) is under a stuck one ({covers}).</source>
        <translation>Toda carta que poderia receber {card} ({parents}) está embaixo de uma carta travada ({covers}).</translation>
    </message>
    <message>
        <source>The {card} cannot move before the {cover} does.</source>
        <translation>A carta {card} não pode se mover antes de {cover}.</translation>
    </message>
    <message>
        <source>If the {card} moves, the {other} never can.</source>
        <translation>Se você mover {card}, nunca mais poderá mover {other}.</translation>
    </message>
    <message>
        <source>The game is lost even if the {card} finds a place to go.</source>
        <translation>A partida está perdida mesmo que {card} ache para onde ir.</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low}, which lies beneath it.</source>
        <translation>A carta {card} não pode subir antes de {low}, que está embaixo dela.</translation>
    </message>
    <message>
        <source>The game is lost even if the {card} goes up.</source>
        <translation>A partida está perdida mesmo que {card} suba para a fundação.</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low}, which lies beneath the {cover}.</source>
        <translation>A carta {card} não pode subir antes de {low}, que está embaixo de {cover}.</translation>
    </message>
    <message>
        <source>Suppose the {card} goes up.</source>
        <translation>Suponha que {card} suba para a fundação.</translation>
    </message>
    <message>
        <source>Suppose the {card} moves to an empty column.</source>
        <translation>Suponha que {card} vá para uma coluna vazia.</translation>
    </message>
    <message>
        <source>Suppose the {card} moves onto the {parent}.</source>
        <translation>Suponha que você coloque {card} sobre {parent}.</translation>
    </message>
    <message>
        <source>Free Aces and Twos first.</source>
        <translation>Libere primeiro os ases e os 2.</translation>
    </message>
    <message>
        <source>Cover the card you will need last.</source>
        <translation>Cubra a carta que você vai usar por último.</translation>
    </message>
    <message>
        <source>Keep a card that another still needs.</source>
        <translation>Segure a carta de que outra ainda precisa.</translation>
    </message>
    <message>
        <source>Check before you dig.</source>
        <translation>Confira antes de desenterrar.</translation>
    </message>
    <message>
        <source>The {card} now lies over the {low}, which has to go up before it.</source>
        <translation>A carta {card} agora cobre {low}, que precisa subir antes dela.</translation>
    </message>
    <message>
        <source>The {card} buried the {other}, which had to move out of the way first.</source>
        <translation>A carta {card} enterrou {other}, que precisava sair do caminho primeiro.</translation>
    </message>
    <message>
        <source>The {card} buried the {low}, which has to go up before the {other}.</source>
        <translation>A carta {card} enterrou {low}, que precisa subir antes de {other}.</translation>
    </message>
    <message>
        <source>The {card} blocked the way to the {parent}, leaving the {other} no card to move onto.</source>
        <translation>A carta {card} fechou o caminho até {parent}, e não sobrou carta para receber {other}.</translation>
    </message>
    <message>
        <source>The {card} blocked the way to the {parent}, which the {other} could have moved onto.</source>
        <translation>A carta {card} fechou o caminho até {parent}, que poderia ter recebido {other}.</translation>
    </message>
    <message>
        <source>The {card} filled an empty column that the {other} could have used.</source>
        <translation>A carta {card} ocupou uma coluna vazia que {other} poderia ter usado.</translation>
    </message>
    <message>
        <source>The {card} went up too soon: it was the last free card for the {other} to move onto.</source>
        <translation>A carta {card} subiu cedo demais: era a última carta livre que podia receber {other}.</translation>
    </message>
    <message>
        <source>The {card} went up too soon: the {other} could have moved onto it.</source>
        <translation>A carta {card} subiu cedo demais: ela poderia ter recebido {other}.</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}, the last free card for the {other} to move onto.</source>
        <translation>A carta {card} cobriu {parent}, a última carta livre que podia receber {other}.</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}, which the {other} could have moved onto.</source>
        <translation>A carta {card} cobriu {parent}, que poderia ter recebido {other}.</translation>
    </message>
    <message>
        <source>The {card} took the last free place for the {other}.</source>
        <translation>A carta {card} ocupou o último lugar livre para {other}.</translation>
    </message>
    <message>
        <source>Wherever the {other} goes instead, the {low} stays trapped beneath the {card}.</source>
        <translation>Para onde quer que {other} vá agora, a carta {low} continua presa embaixo de {card}.</translation>
    </message>
    <message>
        <source>The {low} is trapped beneath the {card}, which can never move.</source>
        <translation>A carta {low} está presa embaixo de {card}, que nunca poderá se mover.</translation>
    </message>
    <message>
        <source>Every card that the {card} could move onto is trapped.</source>
        <translation>Todas as cartas que poderiam receber {card} estão presas.</translation>
    </message>
    <message>
        <source>The only card that the {card} could move onto, the {parent}, is trapped.</source>
        <translation>A única carta que poderia receber {card} é {parent}, e ela está presa.</translation>
    </message>
    <message>
        <source>Now the {card} traps the {parent}, so the {other} can never get off the {low}.</source>
        <translation>Agora {card} prende {parent}, então {other} nunca poderá sair de cima de {low}.</translation>
    </message>
    <message>
        <source>Now the {card} can never move: it cannot go up before the {low}, which is trapped.</source>
        <translation>Agora {card} nunca poderá se mover: não pode subir antes da carta {low}, que está presa.</translation>
    </message>
    <message>
        <source>Whatever you play, the {card} or the {other} will be left with nowhere to go.</source>
        <translation>Jogue como jogar, {card} ou {other} ficará sem ter para onde ir.</translation>
    </message>
    <message>
        <source>Whatever you play, the {card}, the {second} or the {third} will have nowhere to go.</source>
        <translation>Jogue como jogar, {card}, {second} ou {third} ficará sem ter para onde ir.</translation>
    </message>
    <message numerus="yes">
        <source>Whatever you play, %n card(s) will stay in one another&apos;s way.</source>
        <translation>
            <numerusform>Jogue como jogar, %n carta continuará no caminho.</numerusform>
            <numerusform>Jogue como jogar, %n cartas continuarão no caminho umas das outras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now the {card} can never move, and the {low} is trapped beneath it.</source>
        <translation>Agora {card} nunca poderá se mover, e a carta {low} ficou presa embaixo.</translation>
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
        <translation>A carta {card} não pode ir sobre {target}: precisa de uma de valor imediatamente superior.</translation>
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
        <source>The game is already running, but its window does not answer.</source>
        <translation>O programa já está aberto, mas a janela não responde.</translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <translation>Isso vence a partida.</translation>
    </message>
    <message>
        <source>That frees the {card} for its foundation.</source>
        <translation>Isso libera {card} para a fundação.</translation>
    </message>
    <message>
        <source>That lets the {card} follow it to the foundation.</source>
        <translation>Assim {card} pode subir para a fundação logo depois.</translation>
    </message>
    <message>
        <source>That digs toward the {card}, which can soon go to its foundation.</source>
        <translation>Isso abre caminho até {card}, que logo poderá subir para a fundação.</translation>
    </message>
    <message>
        <source>No card is left that could move onto the {card}.</source>
        <translation>Não resta nenhuma carta que possa ir sobre {card}.</translation>
    </message>
    <message>
        <source>You can win without moving any more cards onto the {card}.</source>
        <translation>Dá para vencer sem colocar mais cartas sobre {card}.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, so that the {other} can move onto it.</source>
        <translation>Isso libera {card} para receber {other}.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, so that it can move too.</source>
        <translation>Isso libera {card}, que também poderá se mover.</translation>
    </message>
    <message>
        <source>That empties a column for the {card}.</source>
        <translation>Isso esvazia uma coluna para {card}.</translation>
    </message>
    <message>
        <source>That uncovers the {card}.</source>
        <translation>Isso libera {card}.</translation>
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
        <source>The game&apos;s own file {name} is missing. Install the game again.</source>
        <translation>Falta o arquivo {name}, que faz parte do programa. Instale o programa de novo.</translation>
    </message>
    <message>
        <source>This data was exported by a newer version. Update to import it.</source>
        <translation>Estes dados foram exportados por uma versão mais recente. Atualize o programa para importá-los.</translation>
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
        <source>%n undo(s)</source>
        <extracomment>This and the following stand in a line such as &quot;Hard · 2 hints · 5 undos&quot;.</extracomment>
        <translation>
            <numerusform>%n jogada desfeita</numerusform>
            <numerusform>%n jogadas desfeitas</numerusform>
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
        <extracomment>A use of &quot;Can I still win?&quot;.</extracomment>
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
        <source>{phrase}.</source>
        <extracomment>A move (&quot;8♥ onto 9♣&quot;) or a game&apos;s name as a sentence of its own. Only the stop can change.</extracomment>
        <translation>{phrase}.</translation>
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
        <source>{name}: {value}</source>
        <extracomment>Such as &quot;Best time: 3:07&quot;. Only the punctuation can change.</extracomment>
        <translation>{name}: {value}</translation>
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
        <source>The next daily deal is in {hours} h {minutes} min.</source>
        <translation>Próximo jogo do dia em {hours}&#xa0;h {minutes}&#xa0;min.</translation>
    </message>
    <message>
        <source>The classic deck is in use instead.</source>
        <translation>O baralho clássico está sendo usado no lugar dele.</translation>
    </message>
    <message>
        <source>That deck cannot be used.</source>
        <translation>Não é possível usar esse baralho.</translation>
    </message>
    <message>
        <source>Looking for the last winnable position…</source>
        <translation>Procurando a última posição em que dava para vencer…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>This game is lost. A move that is left: {move}.</source>
        <translation>Esta partida está perdida. Uma jogada que ainda resta: {move}.</translation>
    </message>
    <message>
        <source>Unproved, by rule of thumb: {move}.</source>
        <translation>Um palpite, sem garantia: {move}.</translation>
    </message>
    <message>
        <source>This game is lost. This only goes in circles: {move}.</source>
        <translation>Esta partida está perdida. Com isto você só anda em círculos: {move}.</translation>
    </message>
    <message>
        <source>This game is lost: no move is left.</source>
        <translation>Esta partida está perdida: não há mais jogadas.</translation>
    </message>
    <message>
        <source>{key} plays it.</source>
        <extracomment>{key} is a key of the keyboard; &quot;it&quot; is the hinted move.</extracomment>
        <translation>Pressione {key} para jogar.</translation>
    </message>
    <message>
        <source>Yes: this game can still be won.</source>
        <translation>Sim: ainda dá para vencer esta partida.</translation>
    </message>
    <message>
        <source>No: this game can no longer be won.</source>
        <translation>Não: já não dá para vencer esta partida.</translation>
    </message>
    <message>
        <source>Not sure: the solver found no win, and no proof of a loss.</source>
        <translation>Em dúvida: a análise não achou uma vitória nem provou a derrota.</translation>
    </message>
    <message>
        <source>This deal could not be won from the start.</source>
        <translation>Este jogo era impossível de vencer desde o início.</translation>
    </message>
    <message>
        <source>Not sure: no earlier position was proved winnable.</source>
        <translation>Em dúvida: não ficou provado que dava para vencer em nenhuma posição anterior.</translation>
    </message>
    <message>
        <source>No need to rewind: this game can still be won.</source>
        <translation>Não é preciso retroceder: ainda dá para vencer esta partida.</translation>
    </message>
    <message numerus="yes">
        <source>Went back %n move(s). From here the game can be won.</source>
        <translation>
            <numerusform>Você retrocedeu %n jogada. Daqui dá para vencer.</numerusform>
            <numerusform>Você retrocedeu %n jogadas. Daqui dá para vencer.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}.</source>
        <translation>O arquivo corrompido foi guardado como {path}.</translation>
    </message>
    <message>
        <source>Your data is from a newer version of the game.</source>
        <translation>Seus dados são de uma versão mais recente do programa.</translation>
    </message>
    <message>
        <source>You can play, but nothing will be saved, so that {path} stays as it is.</source>
        <translation>Você pode jogar, mas nada será salvo, para não alterar {path}.</translation>
    </message>
    <message>
        <source>Some of your data could not be read.</source>
        <translation>Não foi possível ler parte dos seus dados.</translation>
    </message>
    <message>
        <source>You can play, but nothing will be saved until {path} can be read at start.</source>
        <translation>Você pode jogar, mas nada será salvo até que seja possível ler {path} ao abrir o programa.</translation>
    </message>
    <message>
        <source>Your saved game was damaged, so here is a new deal.</source>
        <translation>Sua partida salva estava corrompida, então aqui está um novo jogo.</translation>
    </message>
    <message>
        <source>Your saved game was damaged, and has been restored.</source>
        <translation>Sua partida salva estava corrompida e foi restaurada.</translation>
    </message>
    <message>
        <source>Your settings were damaged. Those that could be read are in use.</source>
        <translation>Suas preferências estavam corrompidas. As que puderam ser lidas estão em uso.</translation>
    </message>
    <message>
        <source>Your statistics were damaged, and have been rebuilt from your history.</source>
        <translation>Suas estatísticas estavam corrompidas e foram refeitas a partir do histórico.</translation>
    </message>
    <message>
        <source>Your history was damaged. Every game that could be read has been kept.</source>
        <translation>Seu histórico estava corrompido. Todas as partidas que puderam ser lidas foram mantidas.</translation>
    </message>
    <message>
        <source>Your history of past games is missing.</source>
        <translation>Seu histórico de partidas não foi encontrado.</translation>
    </message>
    <message>
        <source>Your statistics are safe, and a new history starts at {path}.</source>
        <translation>Suas estatísticas estão a salvo, e um novo histórico começa em {path}.</translation>
    </message>
    <message>
        <source>Your history was damaged or missing, and has been restored.</source>
        <translation>Seu histórico estava corrompido ou ausente e foi restaurado.</translation>
    </message>
    <message>
        <source>No game was lost.</source>
        <translation>Não falta nenhuma partida.</translation>
    </message>
    <message>
        <source>Your best results were damaged, and have been rebuilt from your history.</source>
        <translation>Seus melhores resultados estavam corrompidos e foram refeitos a partir do histórico.</translation>
    </message>
    <message>
        <source>Your puzzle progress was damaged. All that could be read has been kept.</source>
        <translation>Seu progresso nos desafios estava corrompido. Tudo o que pôde ser lido foi mantido.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>Já é possível salvar de novo.</translation>
    </message>
    <message>
        <source>{cause}: {path}

You can play on. Saving resumes as soon as it can.</source>
        <translation>{cause}: {path}

Você pode continuar jogando. A partida voltará a ser salva assim que possível.</translation>
    </message>
    <message>
        <source>Your game cannot be saved just now.</source>
        <translation>Não é possível salvar sua partida no momento.</translation>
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
        <source>Open this game?</source>
        <translation>Abrir esta partida?</translation>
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
        <source>Nothing to auto-finish: no free card is next on its foundation.</source>
        <translation>Nada para autocompletar: nenhuma carta livre é a próxima da sua fundação.</translation>
    </message>
    <message>
        <source>Auto-finish keeps the {card}: the {lower} may need it.</source>
        <translation>Autocompletar segura a carta {card}: {lower} pode precisar dela.</translation>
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
        <source>Go on with the imported game in progress?</source>
        <translation>Continuar a partida em andamento que foi importada?</translation>
    </message>
    <message>
        <source>Imported. Games new to your history: {count}.</source>
        <translation>Dados importados. Partidas novas no seu histórico: {count}.</translation>
    </message>
    <message>
        <source>This game can no longer be won.</source>
        <translation>Já não dá para vencer esta partida.</translation>
    </message>
    <message>
        <source>Enter plays it.</source>
        <extracomment>The Enter key makes the move that is shown.</extracomment>
        <translation>Pressione Enter para jogar.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Tip: {tip}</source>
        <translation>Conselho: {tip}</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>E se…</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>a button: the next choice</comment>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>Other moves</source>
        <translation>Outras jogadas</translation>
    </message>
    <message>
        <source>Here you played the losing move: {move}.</source>
        <translation>Aqui você fez a jogada que custou a partida: {move}.</translation>
    </message>
    <message>
        <source>Choice {number} of {count}.</source>
        <translation>Opção {number} de {count}.</translation>
    </message>
    <message>
        <source>Played first: {moves}.</source>
        <extracomment>{moves} lists the moves that lead to the position on show.</extracomment>
        <translation>Antes se joga: {moves}.</translation>
    </message>
    <message>
        <source>Show a better move</source>
        <translation>Ver uma jogada melhor</translation>
    </message>
    <message>
        <source>The solver found no better move in time.</source>
        <translation>A análise não achou uma jogada melhor a tempo.</translation>
    </message>
    <message>
        <source>Move {number} lost the game.</source>
        <translation>A jogada {number} custou a partida.</translation>
    </message>
    <message>
        <source>Move {number} lost the game: {move}.</source>
        <translation>A jogada {number} custou a partida: {move}.</translation>
    </message>
    <message>
        <source>From here the game cannot be won.</source>
        <translation>Daqui não dá para vencer a partida.</translation>
    </message>
    <message>
        <source>Also losing: {moves}.</source>
        <translation>Também se perde com: {moves}.</translation>
    </message>
    <message>
        <source>Every other move was safe.</source>
        <translation>Todas as outras jogadas eram seguras.</translation>
    </message>
    <message>
        <source>Safe: {moves}.</source>
        <extracomment>{moves} lists moves after which the game can still be won.</extracomment>
        <translation>Jogadas seguras: {moves}.</translation>
    </message>
    <message>
        <source>Not sure: {moves}.</source>
        <translation>Em dúvida: {moves}.</translation>
    </message>
    <message>
        <source>Cards with a padlock are stuck: point at one, or press ↓, to see why.</source>
        <translation>As cartas com cadeado estão travadas: aponte uma, ou tecle ↓, para ver por quê.</translation>
    </message>
    <message>
        <source>No short reason was found.</source>
        <translation>Não foi encontrada uma explicação curta.</translation>
    </message>
    <message>
        <source>Back to the game.</source>
        <translation>De volta à partida.</translation>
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
        <source>Paused. The clock is stopped.</source>
        <translation>Em pausa. O relógio está parado.</translation>
    </message>
    <message>
        <source>Press {key} to go on.</source>
        <translation>Pressione {key} para continuar.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>Click or tap to go on</source>
        <translation>Clique ou toque para continuar</translation>
    </message>
    <message>
        <source>All cards are up</source>
        <extracomment>A headline: every card is on its foundation.</extracomment>
        <translation>Todas as cartas subiram</translation>
    </message>
    <message>
        <source>This game was won.</source>
        <translation>Esta partida já foi vencida.</translation>
    </message>
    <message>
        <source>This game is over, and no longer counts.</source>
        <translation>Esta partida terminou e não conta mais.</translation>
    </message>
    <message>
        <source>All cards are up, but this game counted as a loss.</source>
        <translation>Todas as cartas subiram, mas esta partida contou como derrota.</translation>
    </message>
    <message>
        <source>Dead end: no move is left.</source>
        <translation>Sem saída: não há mais jogadas.</translation>
    </message>
    <message>
        <source>Dead end: the only moves go in circles.</source>
        <translation>Sem saída: com as jogadas que restam, você só anda em círculos.</translation>
    </message>
    <message>
        <source>Every card can now go to its foundation.</source>
        <translation>Todas as cartas já podem subir para as fundações.</translation>
    </message>
    <message>
        <source>Drag an uncovered card onto any card one rank higher. Build each suit up from its Ace on the foundations.</source>
        <translation>Arraste uma carta descoberta sobre qualquer outra de valor imediatamente superior. Monte cada naipe nas fundações, a partir do ás.</translation>
    </message>
    <message>
        <source>Practice: it does not count.</source>
        <translation>Treino: não conta.</translation>
    </message>
    <message>
        <source>The daily deal for {day}.</source>
        <translation>Jogo do dia {day}.</translation>
    </message>
    <message>
        <source>Your best on this deal: {best}.</source>
        <extracomment>{best} is such as &quot;71 moves · 3:07&quot;.</extracomment>
        <translation>Seu recorde neste jogo: {best}.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Você venceu!</translation>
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
        <source>Your fewest moves on this deal</source>
        <translation>Seu recorde de jogadas neste jogo</translation>
    </message>
    <message>
        <source>Your best time</source>
        <translation>Seu melhor tempo</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n vitória seguida</numerusform>
            <numerusform>%n vitórias seguidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %n day(s)</source>
        <extracomment>Days in a row on which the daily deal was won.</extracomment>
        <translation>
            <numerusform>Sequência diária: %n dia</numerusform>
            <numerusform>Sequência diária: %n dias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won in {time}, with %n move(s).</source>
        <extracomment>{time} is such as 3:07.</extracomment>
        <translation>
            <numerusform>Você venceu em {time}, com %n jogada.</numerusform>
            <numerusform>Você venceu em {time}, com %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Today&apos;s deal is ready.</source>
        <translation>O jogo de hoje já saiu.</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>Posição inicial.</translation>
    </message>
    <message>
        <source>Move {number} of {count}: {move}.</source>
        <translation>Jogada {number} de {count}: {move}.</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation>Partida vencida.</translation>
    </message>
    <message>
        <source>It can be won from here.</source>
        <translation>Daqui dá para vencer.</translation>
    </message>
    <message>
        <source>It cannot be won from here.</source>
        <translation>Daqui não dá para vencer.</translation>
    </message>
    <message>
        <source>Not sure whether it can be won from here.</source>
        <translation>Não se sabe se daqui dá para vencer.</translation>
    </message>
    <message>
        <source>Asking the coach counts as help.</source>
        <translation>Fazer esta pergunta conta como ajuda.</translation>
    </message>
    <message>
        <source>From here you once went wrong, and then went back.</source>
        <translation>Aqui você tomou um caminho errado e depois voltou atrás.</translation>
    </message>
    <message>
        <source>No move of this game was a losing one.</source>
        <translation>Nesta partida não houve nenhuma jogada perdedora.</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Ver por quê</translation>
    </message>
    <message>
        <source>Mistake {number} of {count}.</source>
        <translation>Erro {number} de {count}.</translation>
    </message>
    <message>
        <source>You took this move back.</source>
        <translation>Você desfez esta jogada.</translation>
    </message>
    <message>
        <source>Finish this game or today&apos;s deal first.</source>
        <translation>Termine primeiro esta partida ou o jogo de hoje.</translation>
    </message>
    <message>
        <source>Won: {score}</source>
        <extracomment>{score} is such as &quot;3:07 · 71 moves&quot;. The player sends this line to a friend.</extracomment>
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
        <source>Repairing your history…</source>
        <translation>Reparando seu histórico…</translation>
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
        <source>The solver knows no win for this deal. The game goes on.</source>
        <translation>Não há solução conhecida para este jogo. A partida continua.</translation>
    </message>
    <message>
        <source>Your game could last be won here, so the solution starts here.</source>
        <translation>A solução começa aqui, na última posição em que dava para vencer.</translation>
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
        <source>The translations were made by an AI model, and await review by native speakers.</source>
        <translation>As traduções foram feitas por um modelo de IA e aguardam a revisão de falantes nativos.</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Versão {version}</translation>
    </message>
    <message>
        <source>It uses no network: your games stay on this device.</source>
        <translation>Não usa a rede: suas partidas ficam neste dispositivo.</translation>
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
        <source>Won this month: {won} of {days}</source>
        <translation>Vencidos neste mês: {won} de {days}</translation>
    </message>
    <message>
        <source>Daily streak: {days}</source>
        <extracomment>Days in a row whose deal was won on the day.</extracomment>
        <translation>Sequência diária: {days}</translation>
    </message>
    <message>
        <source>Best streak: {days}</source>
        <translation>Maior sequência: {days}</translation>
    </message>
    <message>
        <source>Beside a day: moves over par, and time</source>
        <extracomment>Explains the two small figures beside a day, such as &quot;+3&quot; and &quot;4:12&quot;.</extracomment>
        <translation>Ao lado do dia: jogadas a mais e tempo</translation>
    </message>
    <message>
        <source>Daily calendar</source>
        <translation>Calendário de jogos</translation>
    </message>
    <message>
        <source>Month complete</source>
        <extracomment>Said of a month in which every day&apos;s deal is won.</extracomment>
        <translation>Mês completo</translation>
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
        <source>Days</source>
        <translation>Dias</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation>Evolução da taxa de vitórias</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Nenhuma partida ainda</translation>
    </message>
    <message>
        <source>{rate} after game {number}</source>
        <translation>{rate} após a partida {number}</translation>
    </message>
    <message>
        <source>Par is the number of moves in a short win. Win a game to compare.</source>
        <translation>A meta é o número de jogadas de uma solução curta. Vença uma partida para comparar.</translation>
    </message>
    <message>
        <source>Moves over par</source>
        <translation>Jogadas acima da meta</translation>
    </message>
    <message>
        <source>Winning times, in minutes</source>
        <translation>Tempos de vitória, em minutos</translation>
    </message>
    <message>
        <source>No wins yet</source>
        <translation>Nenhuma vitória ainda</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in {minutes} min</source>
        <extracomment>A bar of the chart: wins that took this many whole minutes.</extracomment>
        <translation>
            <numerusform>%n vitória em {minutes}&#xa0;min</numerusform>
            <numerusform>%n vitórias em {minutes}&#xa0;min</numerusform>
        </translation>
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
        <source>Lift a covered card into full view.</source>
        <translation>Levante uma carta coberta para vê-la inteira.</translation>
    </message>
    <message>
        <source>Move the cursor over the piles.</source>
        <translation>Mova o cursor pelas pilhas.</translation>
    </message>
    <message>
        <source>Pick up a card or put it down, or play the hint.</source>
        <translation>Pegue ou solte uma carta, ou jogue a dica.</translation>
    </message>
    <message>
        <source>Jump to the next place that the held card can go.</source>
        <translation>Pule para o próximo lugar aonde a carta na mão pode ir.</translation>
    </message>
    <message>
        <source>Undo and redo, as far as you like.</source>
        <translation>Desfaça e refaça quantas jogadas quiser.</translation>
    </message>
    <message>
        <source>Send the card to its foundation, or else to the most sensible column.</source>
        <translation>Mande a carta para a fundação ou, se não der, para a coluna mais conveniente.</translation>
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
        <source>Pick up a free card, then choose where to put it down.</source>
        <translation>Pegue uma carta livre e depois escolha onde soltá-la.</translation>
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
        <source>Auto-finish: send up every card that no other can need.</source>
        <translation>Autocompletar: sobe todas as cartas de que nenhuma outra pode precisar.</translation>
    </message>
    <message>
        <source>Hint: show a move that leads to a win.</source>
        <translation>Dica: mostra uma jogada que leva à vitória.</translation>
    </message>
    <message>
        <source>Ask whether the game can still be won. If not, you can rewind.</source>
        <translation>Pergunte se ainda dá para vencer. Se não der, você pode retroceder.</translation>
    </message>
    <message>
        <source>Ask why the game is lost, and see the cards that are stuck.</source>
        <translation>Pergunte por que a partida está perdida e veja as cartas travadas.</translation>
    </message>
    <message>
        <source>Play today&apos;s deal, or go back to your other game.</source>
        <translation>Vá para o jogo de hoje ou volte para sua outra partida.</translation>
    </message>
    <message>
        <source>Put the card back, or leave a review or full screen.</source>
        <translation>Devolva a carta, ou saia da revisão ou da tela cheia.</translation>
    </message>
    <message>
        <source>New game, pause, and full screen.</source>
        <translation>Novo jogo, pausa e tela cheia.</translation>
    </message>
    <message>
        <source>Open the menu.</source>
        <translation>Abra o menu.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>a tab: advice on how to win</comment>
        <translation>Conselhos</translation>
    </message>
    <message>
        <source>Controls</source>
        <comment>a tab: the mouse and the keys</comment>
        <translation>Controles</translation>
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
        <source>A suit cannot go up without them, so uncover them before anything else.</source>
        <translation>Sem eles o naipe não sobe, então libere-os antes de tudo.</translation>
    </message>
    <message>
        <source>When a card has two places to go, choose the suit whose foundation is lowest, with no low card behind it. Here the 9♣ covers only a King.</source>
        <translation>Quando uma carta tem dois lugares para ir, escolha o naipe com a fundação mais baixa e sem carta baixa atrás. Aqui o 9♣ cobre só um rei.</translation>
    </message>
    <message>
        <source>A card that goes up does not come back. Even if the 6♠ could go to its foundation, the 5♦ needs it first, to get off the 2♣.</source>
        <translation>Carta que sobe não volta. Mesmo que o 6♠ pudesse ir para a fundação, o 5♦ precisa dele antes, para sair de cima do 2♣.</translation>
    </message>
    <message>
        <source>Every card in the way needs its own place to go. To uncover the A♦ you need a free Ten and then a free Five. If one is missing, wait.</source>
        <translation>Cada carta no caminho precisa de um lugar só dela. Para liberar o A♦, você precisa de um dez livre e depois de um cinco livre. Se faltar algum, espere.</translation>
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
        <source>Par is the number of moves in a short win that the game has found for the deal. It is something to aim for, and it can sometimes be beaten.</source>
        <translation>A meta é o número de jogadas de uma solução curta que o programa encontrou para o jogo. Tente atingi-la; às vezes dá para vencer com menos.</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>as in golf: the moves in a short win</comment>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Move all 52 cards to the foundations: four piles, one for each suit. Cards go up to them in order, from Ace to King.</source>
        <translation>Leve as 52 cartas para as fundações: quatro pilhas, uma para cada naipe. As cartas sobem para elas em ordem, do ás ao rei.</translation>
    </message>
    <message>
        <source>A card is free when no other covers it. Move one free card at a time, to its foundation or onto a free card of any suit that is one rank higher, such as a Seven onto an Eight.</source>
        <translation>Uma carta está livre quando nenhuma outra a cobre. Mova uma carta livre por vez, para a fundação ou sobre outra carta livre de qualquer naipe e de valor imediatamente superior: por exemplo, um sete sobre um oito.</translation>
    </message>
    <message numerus="yes">
        <source>The game starts with %n Ace(s) already on the foundations, the piles where each suit is collected.</source>
        <translation>
            <numerusform>A partida começa com %n ás já nas fundações, as pilhas onde cada naipe é reunido.</numerusform>
            <numerusform>A partida começa com %n ases já nas fundações, as pilhas onde cada naipe é reunido.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are dealt face up into {columns} columns of {cards}. Nothing is hidden.</source>
        <translation>As cartas são distribuídas viradas para cima, em {columns} colunas de {cards}. Nada fica escondido.</translation>
    </message>
    <message>
        <source>The Kings</source>
        <translation>Os reis</translation>
    </message>
    <message>
        <source>In the columns, a King cannot move onto any card, not even an Ace.</source>
        <translation>Nas colunas, um rei não pode ir sobre nenhuma carta, nem mesmo sobre um ás.</translation>
    </message>
    <message>
        <source>To keep it out of the way, the deal slides it behind the rest of its column.</source>
        <translation>Para não atrapalhar, na distribuição ele vai para trás do resto da coluna.</translation>
    </message>
    <message>
        <source>Kings are left where they are dealt, so they may cover other cards.</source>
        <translation>Os reis ficam onde caem na distribuição, então podem cobrir outras cartas.</translation>
    </message>
    <message>
        <source>A free King may move into an empty column. No other card may.</source>
        <translation>Um rei livre pode ir para uma coluna vazia. As outras cartas, não.</translation>
    </message>
    <message>
        <source>Any free card may move into an empty column.</source>
        <translation>Qualquer carta livre pode ir para uma coluna vazia.</translation>
    </message>
    <message>
        <source>No card may move into an empty column, so a column&apos;s last card is worth keeping.</source>
        <translation>Nenhuma carta pode ir para uma coluna vazia, então vale a pena segurar a última de cada coluna.</translation>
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
        <source>What moves where</source>
        <translation>Como mover as cartas</translation>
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
        <source>Past games</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a button or menu item: go through a game&apos;s moves</comment>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a button: play the same deal again</comment>
        <translation>Repetir</translation>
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
        <source>Auto-finish after each move</source>
        <translation>Autocompletar após cada jogada</translation>
    </message>
    <message>
        <source>Always show whether I can still win (counts as help)</source>
        <translation>Sempre mostrar se ainda posso vencer (conta como ajuda)</translation>
    </message>
    <message>
        <source>Pointing at a card lights up the cards it may land on</source>
        <translation>Ao apontar para uma carta, destacar as que podem recebê-la</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Mostrar o relógio</translation>
    </message>
    <message>
        <source>Show moves and par</source>
        <translation>Mostrar as jogadas e a meta</translation>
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
        <source>Foundations</source>
        <translation>Fundações</translation>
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
        <source>Mark the next card that each foundation needs</source>
        <translation>Marcar a próxima carta de cada fundação</translation>
    </message>
    <message>
        <source>Appearance</source>
        <comment>a tab of Preferences: how the game looks</comment>
        <translation>Aparência</translation>
    </message>
    <message>
        <source>Table colour</source>
        <translation>Cor da mesa</translation>
    </message>
    <message>
        <source>Columns</source>
        <comment>a setting: how the columns of cards are arranged</comment>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Cards that no other can need go by themselves to the foundations, the four piles where the suits are collected.</source>
        <translation>As cartas de que nenhuma outra pode precisar sobem sozinhas para as fundações, as quatro pilhas onde os naipes são reunidos.</translation>
    </message>
    <message>
        <source>Par is the number of moves in a short win of the deal.</source>
        <translation>A meta é o número de jogadas de uma solução curta do jogo.</translation>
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
        <source>Whichever gives larger cards</source>
        <translation>O que deixar as cartas maiores</translation>
    </message>
    <message>
        <source>In one row</source>
        <translation>Em uma fileira</translation>
    </message>
    <message>
        <source>In two rows</source>
        <translation>Em duas fileiras</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>À esquerda</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>À direita</translation>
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
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <comment>a window&apos;s colours</comment>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferências</translation>
    </message>
    <message>
        <source>Replay a deal</source>
        <translation>Repetir um jogo</translation>
    </message>
    <message>
        <source>Deal number or date</source>
        <translation>Número do jogo ou data</translation>
    </message>
    <message>
        <source>Type a deal number of {rules}, or a date such as {day} for that day&apos;s daily deal.</source>
        <translation>Digite o número de um jogo de {rules}, ou uma data como {day} para abrir o jogo daquele dia.</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>You are playing {rules}. Each rule set has its own statistics.</source>
        <translation>Você está jogando {rules}. Cada variante tem suas próprias estatísticas.</translation>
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
        <source>Change key</source>
        <translation>Trocar tecla</translation>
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
        <source>Default keys</source>
        <translation>Teclas padrão</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>Restaurar padrões</translation>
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
        <source>All your changes to the keys will be undone.</source>
        <translation>Todas as suas alterações nas teclas serão desfeitas.</translation>
    </message>
    <message>
        <source>Restore</source>
        <comment>a button: go back to the default keys</comment>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Restore the default keys?</source>
        <translation>Restaurar as teclas padrão?</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>sem tecla</translation>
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
        <source>{pile}. Stuck: {cards}</source>
        <extracomment>{pile} names a column and its cards; {cards} lists those that block one another.</extracomment>
        <translation>{pile}. Cartas travadas: {cards}</translation>
    </message>
    <message>
        <source>{card}, stuck</source>
        <translation>{card}, carta travada</translation>
    </message>
    <message>
        <source>{pile}, uncovered</source>
        <translation>{pile}, carta livre</translation>
    </message>
    <message numerus="yes">
        <source>{pile}, under %n card(s)</source>
        <translation>
            <numerusform>{pile}, embaixo de %n carta</numerusform>
            <numerusform>{pile}, embaixo de %n cartas</numerusform>
        </translation>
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
        <source>Take a short lesson</source>
        <translation>Lição rápida</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>Ainda posso vencer?</translation>
    </message>
    <message>
        <source>Why is it lost?</source>
        <translation>Por que perdi?</translation>
    </message>
    <message>
        <source>Rewind</source>
        <comment>a button: go back to where the game could be won</comment>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>Ver a solução</translation>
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
        <source>Paste a position</source>
        <translation>Colar uma posição</translation>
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
        <source>Coach</source>
        <translation>Treinador</translation>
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
        <source>Dismiss</source>
        <comment>a button: hide this message</comment>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Jogada anterior</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>Próxima jogada</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>speed of playback</comment>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed of playback</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>speed of playback</comment>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Próximo erro</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jogar daqui</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a button: leave the review</comment>
        <translation>Concluir</translation>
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
        <extracomment>A button of the bar, so keep it short.</extracomment>
        <translation>Posso vencer?</translation>
    </message>
    <message>
        <source>Par is the length of a short win of this deal. You may beat it.</source>
        <translation>A meta é o número de jogadas de uma solução curta deste jogo. Talvez você vença com menos.</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>the number of a move in a game</comment>
        <translation>Jogada</translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} to its foundation (%n move(s)).</source>
        <translation>
            <numerusform>Primeiro leve {card} para a fundação (%n jogada).</numerusform>
            <numerusform>Primeiro leve {card} para a fundação (%n jogadas).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} to an empty column (%n move(s)).</source>
        <translation>
            <numerusform>Primeiro leve {card} para uma coluna vazia (%n jogada).</numerusform>
            <numerusform>Primeiro leve {card} para uma coluna vazia (%n jogadas).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} onto the {parent} (%n move(s)).</source>
        <translation>
            <numerusform>Primeiro coloque {card} sobre {parent} (%n jogada).</numerusform>
            <numerusform>Primeiro consiga colocar {card} sobre {parent} (%n jogadas).</numerusform>
        </translation>
    </message>
    <message>
        <source>To win, move every card up to the foundations: one pile for each suit, from Ace to King. Three cards are left. Move the {first} up, then the {second}, then the {third}.</source>
        <translation>Para vencer, suba todas as cartas para as fundações: uma pilha para cada naipe, do ás ao rei. Faltam três cartas. Suba {first}, depois {second} e por fim {third}.</translation>
    </message>
    <message>
        <source>A card that nothing covers is free. It can move onto a free card one rank higher, in any suit. Put the {card} on the {parent} to free the {low}, then move them all up.</source>
        <translation>Uma carta está livre quando nada a cobre. Ela pode ir sobre outra carta livre de valor imediatamente superior, de qualquer naipe. Coloque {card} sobre {parent} para liberar {low} e depois suba todas.</translation>
    </message>
    <message>
        <source>Cards move one at a time. Find a place for each card that covers the {low}.</source>
        <translation>Só se move uma carta por vez. Ache um lugar para cada carta que está em cima de {low}.</translation>
    </message>
    <message>
        <source>The {parent} could go up now, but it would never come back. The {card} needs it first, to get off the {low}.</source>
        <translation>A carta {parent} já poderia subir, mas nunca mais voltaria. Antes, {card} precisa dela para sair de cima de {low}.</translation>
    </message>
    <message>
        <source>An empty column stays empty, so clearing one gains nothing. The {card} and the {other} both fit on the {parent}. Which one needs it?</source>
        <translation>Uma coluna vazia fica vazia, então não adianta esvaziá-la. Tanto {card} quanto {other} podem ir sobre {parent}. Qual precisa desse lugar?</translation>
    </message>
    <message>
        <source>Some of the data cannot be read</source>
        <translation>Não é possível ler parte dos dados</translation>
    </message>
    <message>
        <source>Another window is using the data</source>
        <translation>Outra janela está usando os dados</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>Primeira lição</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Meus erros</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} de {count}</translation>
    </message>
    <message>
        <source>That is the whole game. You are ready for a real deal.</source>
        <translation>É só isso! Você já pode encarar um jogo de verdade.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Resolvido!</translation>
    </message>
    <message>
        <source>Here you once lost with this move: {move}. Find a way to win.</source>
        <translation>Aqui você já perdeu com esta jogada: {move}. Descubra como vencer.</translation>
    </message>
    <message>
        <source>Find a way to win. Take care: a tempting move loses.</source>
        <translation>Descubra como vencer. Cuidado: uma jogada tentadora leva à derrota.</translation>
    </message>
    <message>
        <source>Start this puzzle?</source>
        <translation>Começar este desafio?</translation>
    </message>
    <message>
        <source>So far, so good: the game can still be won.</source>
        <translation>Até aqui, tudo bem: ainda dá para vencer.</translation>
    </message>
    <message>
        <source>No easy, medium or hard deals yet</source>
        <translation>Nenhum jogo fácil, médio ou difícil ainda</translation>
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
        <source>No losing moves noted yet</source>
        <translation>Nenhuma jogada perdedora ainda</translation>
    </message>
    <message>
        <source>Tips that you miss most</source>
        <translation>Conselhos que você mais esquece</translation>
    </message>
    <message numerus="yes">
        <source>%n losing move(s)</source>
        <translation>
            <numerusform>%n jogada perdedora</numerusform>
            <numerusform>%n jogadas perdedoras</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Desafios</translation>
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
        <source>None yet</source>
        <extracomment>Beneath a chapter&apos;s name, when it has no puzzles.</extracomment>
        <translation>Nenhum ainda</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Desafio {number}</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with help</source>
        <translation>Desafio {number}, resolvido com ajuda</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>Desafio {number}, resolvido</translation>
    </message>
    <message>
        <source>Learn the game on a few tiny boards.</source>
        <translation>Aprenda a jogar em algumas mesas com poucas cartas.</translation>
    </message>
    <message>
        <source>Each move that loses you a game becomes a puzzle here, once that game has ended.</source>
        <translation>Cada jogada que custa uma partida vira um desafio aqui, depois que essa partida termina.</translation>
    </message>
    <message>
        <source>From easy to hard. Each can be won, but a tempting move breaks this tip and loses.</source>
        <translation>Do fácil ao difícil. Todos têm solução, mas uma jogada tentadora contraria este conselho e leva à derrota.</translation>
    </message>
</context>
</TS>
