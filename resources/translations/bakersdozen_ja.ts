<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>No card that the {card} could move onto is free, and every column holds a stuck card.</source>
        <translation>{card}を重ねられるカードはどれもフリーではなく、どの列にも行き詰まったカードがあります。</translation>
    </message>
    <message>
        <source>There is no card for the {card} to move onto.</source>
        <translation>{card}を重ねられるカードはありません。</translation>
    </message>
    <message>
        <source>The {card} could only move onto the {parent}, which lies beneath the {cover}.</source>
        <translation>{card}を重ねられるのは{parent}だけですが、それは{cover}の下にあります。</translation>
    </message>
    <message>
        <source>Every card that the {card} could move onto ({parents}) is under a stuck one ({covers}).</source>
        <translation>{card}を重ねられるカード（{parents}）は、どれも行き詰まったカード（{covers}）の下にあります。</translation>
    </message>
    <message>
        <source>The {card} cannot move before the {cover} does.</source>
        <translation>{cover}が動くまで、{card}は動かせません。</translation>
    </message>
    <message>
        <source>If the {card} moves, the {other} never can.</source>
        <translation>{card}を動かすと、{other}はもう動かせなくなります。</translation>
    </message>
    <message>
        <source>The game is lost even if the {card} finds a place to go.</source>
        <translation>{card}の行き先が見つかっても、クリアはできません。</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low}, which lies beneath it.</source>
        <translation>{card}は、その下にある{low}より先には組札に上げられません。</translation>
    </message>
    <message>
        <source>The game is lost even if the {card} goes up.</source>
        <translation>{card}を組札に上げても、クリアはできません。</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low}, which lies beneath the {cover}.</source>
        <translation>{card}は、{cover}の下にある{low}より先には組札に上げられません。</translation>
    </message>
    <message>
        <source>Suppose the {card} goes up.</source>
        <translation>{card}を組札に上げたとします。</translation>
    </message>
    <message>
        <source>Suppose the {card} moves to an empty column.</source>
        <translation>{card}を空き列に移したとします。</translation>
    </message>
    <message>
        <source>Suppose the {card} moves onto the {parent}.</source>
        <translation>{card}を{parent}に重ねたとします。</translation>
    </message>
    <message>
        <source>Free Aces and Twos first.</source>
        <translation>まずAと2を掘り出そう。</translation>
    </message>
    <message>
        <source>Cover the card you will need last.</source>
        <translation>出番がいちばん遅いカードに重ねよう。</translation>
    </message>
    <message>
        <source>Keep a card that another still needs.</source>
        <translation>まだ必要なカードは残しておこう。</translation>
    </message>
    <message>
        <source>Check before you dig.</source>
        <translation>掘る前に確かめよう。</translation>
    </message>
    <message>
        <source>The {card} now lies over the {low}, which has to go up before it.</source>
        <translation>{card}が、先に組札に上げるべき{low}の上に来てしまいました。</translation>
    </message>
    <message>
        <source>The {card} buried the {other}, which had to move out of the way first.</source>
        <translation>先にどかす必要があった{other}を、{card}が埋めてしまいました。</translation>
    </message>
    <message>
        <source>The {card} buried the {low}, which has to go up before the {other}.</source>
        <translation>{other}より先に組札に上げるべき{low}を、{card}が埋めてしまいました。</translation>
    </message>
    <message>
        <source>The {card} blocked the way to the {parent}, leaving the {other} no card to move onto.</source>
        <translation>{card}が{parent}への道をふさぎ、{other}を重ねられるカードがなくなりました。</translation>
    </message>
    <message>
        <source>The {card} blocked the way to the {parent}, which the {other} could have moved onto.</source>
        <translation>{other}を重ねられたはずの{parent}への道を、{card}がふさいでしまいました。</translation>
    </message>
    <message>
        <source>The {card} filled an empty column that the {other} could have used.</source>
        <translation>{other}が使えたはずの空き列を、{card}がふさいでしまいました。</translation>
    </message>
    <message>
        <source>The {card} went up too soon: it was the last free card for the {other} to move onto.</source>
        <translation>{card}を上げるのが早すぎました。{other}を重ねられる最後のフリーのカードでした。</translation>
    </message>
    <message>
        <source>The {card} went up too soon: the {other} could have moved onto it.</source>
        <translation>{card}を上げるのが早すぎました。残しておけば{other}を重ねられました。</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}, the last free card for the {other} to move onto.</source>
        <translation>{other}を重ねられる最後のフリーのカードだった{parent}を、{card}がふさいでしまいました。</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}, which the {other} could have moved onto.</source>
        <translation>{other}を重ねられたはずの{parent}を、{card}がふさいでしまいました。</translation>
    </message>
    <message>
        <source>The {card} took the last free place for the {other}.</source>
        <translation>{other}に空いていた最後の置き場所を、{card}が使ってしまいました。</translation>
    </message>
    <message>
        <source>Wherever the {other} goes instead, the {low} stays trapped beneath the {card}.</source>
        <translation>{other}をほかのどこへ動かしても、{low}は{card}の下から出られません。</translation>
    </message>
    <message>
        <source>The {low} is trapped beneath the {card}, which can never move.</source>
        <translation>{card}はどうやっても動かせず、その下に{low}が閉じ込められています。</translation>
    </message>
    <message>
        <source>Every card that the {card} could move onto is trapped.</source>
        <translation>{card}を重ねられるカードは、すべて閉じ込められています。</translation>
    </message>
    <message>
        <source>The only card that the {card} could move onto, the {parent}, is trapped.</source>
        <translation>{card}を重ねられる唯一のカードである{parent}は、閉じ込められています。</translation>
    </message>
    <message>
        <source>Now the {card} traps the {parent}, so the {other} can never get off the {low}.</source>
        <translation>これで{card}が{parent}を閉じ込めるため、{other}はもう{low}の上からどかせません。</translation>
    </message>
    <message>
        <source>Now the {card} can never move: it cannot go up before the {low}, which is trapped.</source>
        <translation>これで{card}はもう動かせません。先に組札に上げるべき{low}が閉じ込められているからです。</translation>
    </message>
    <message>
        <source>Whatever you play, the {card} or the {other} will be left with nowhere to go.</source>
        <translation>どう進めても、{card}か{other}の行き場がなくなります。</translation>
    </message>
    <message>
        <source>Whatever you play, the {card}, the {second} or the {third} will have nowhere to go.</source>
        <translation>どう進めても、{card}、{second}、{third}のどれかの行き場がなくなります。</translation>
    </message>
    <message numerus="yes">
        <source>Whatever you play, %n card(s) will stay in one another&apos;s way.</source>
        <translation>
            <numerusform>どう進めても、%n枚のカードが互いに邪魔をしたままになります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Now the {card} can never move, and the {low} is trapped beneath it.</source>
        <translation>これで{card}はもう動かせず、その下の{low}は閉じ込められたままです。</translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen</source>
        <translation>Baker&apos;s Dozen</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <comment>the kind of program, in the desktop&apos;s menu</comment>
        <translation>ソリティア</translation>
    </message>
    <message>
        <source>Play a solitaire with every card face up, and a coach who knows the way</source>
        <translation>カードはすべて表向き。勝ち筋を知るコーチと遊ぶソリティア</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;bakers;dozen;</source>
        <extracomment>Words that find the game in the desktop&apos;s search. End each with a semicolon.</extracomment>
        <translation>ソリティア;トランプ;カード;一人遊び;ペイシェンス;ベーカーズダズン;solitaire;patience;cards;bakers;dozen;</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>今日のデイリー</translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen game</source>
        <extracomment>The type of a saved game&apos;s file, as a file manager names it.</extracomment>
        <translation>Baker&apos;s Dozenのゲーム</translation>
    </message>
    <message>
        <source>Solitaire with every card face up</source>
        <extracomment>The game in one line, in a software centre.</extracomment>
        <translation>すべてのカードが表向きのソリティア</translation>
    </message>
    <message>
        <source>“{text}” is not a deal number: use a whole number from 1 to {last}.</source>
        <translation>「{text}」は配札番号ではありません。1～{last}の整数を指定してください。</translation>
    </message>
    <message>
        <source>There is no deal {number}: deals run from 1 to {last}.</source>
        <translation>{number}番の配札はありません。配札番号は1～{last}です。</translation>
    </message>
    <message>
        <source>The {card} is on its foundation, and comes back only by undo.</source>
        <translation>{card}は組札に上がっています。戻すには「元に戻す」を使ってください。</translation>
    </message>
    <message>
        <source>The {card} is covered: only a free card can move.</source>
        <translation>{card}には別のカードが重なっています。動かせるのはフリーのカードだけです。</translation>
    </message>
    <message>
        <source>The {target} is not a free card in another column.</source>
        <translation>{target}は、ほかの列にあるフリーのカードではありません。</translation>
    </message>
    <message>
        <source>The {card} cannot go on the {target}: it needs a card one rank higher.</source>
        <translation>{card}は{target}に重ねられません。数字が1つ大きいカードに重ねてください。</translation>
    </message>
    <message>
        <source>No card is higher than the {card}, so it cannot go on another card.</source>
        <translation>{card}より大きいカードはないので、ほかのカードには重ねられません。</translation>
    </message>
    <message>
        <source>The {card} belongs on the foundation of its own suit.</source>
        <translation>{card}は同じマークの組札に置いてください。</translation>
    </message>
    <message>
        <source>The {card} must wait: its foundation needs the {target} next.</source>
        <translation>{card}はまだ上げられません。この組札に次に置くのは{target}です。</translation>
    </message>
    <message>
        <source>An empty column takes nothing.</source>
        <translation>空き列にはカードを置けません。</translation>
    </message>
    <message>
        <source>An empty column takes only a King.</source>
        <translation>空き列に置けるのはKだけです。</translation>
    </message>
    <message>
        <source>There is no such empty column for the {card}.</source>
        <translation>{card}を置けるような空き列はありません。</translation>
    </message>
    <message>
        <source>“{token}” is not a move such as 7H&gt;8S or AS&gt;F.</source>
        <translation>「{token}」は手として読めません。7H&gt;8SやAS&gt;Fのように書いてください。</translation>
    </message>
    <message>
        <source>Move {number}: {cause}</source>
        <extracomment>{cause} is a whole sentence.</extracomment>
        <translation>{number}手目：{cause}</translation>
    </message>
    <message>
        <source>Move {number} ({move}) is illegal. {cause}</source>
        <translation>{number}手目（{move}）はルール違反です。{cause}</translation>
    </message>
    <message>
        <source>Line {line}: it is not clear where each column ends. Give each column a line of its own, or put “/” between columns.</source>
        <translation>{line}行目：各列の区切りを判別できません。1行に1列ずつ書くか、列の間に「/」を入れてください。</translation>
    </message>
    <message>
        <source>Line {line}: it is not clear whether each line is a column or a row. Begin each column&apos;s line with a colon, or put “--” above each of {count} columns that lie side by side.</source>
        <translation>{line}行目：各行が縦の列を表すのか、横の並びを表すのか判別できません。列を表す行の先頭にコロン（:）を付けるか、横に並んだ{count}列それぞれの上に「--」を書いてください。</translation>
    </message>
    <message>
        <source>Line {line}: the gaps under short columns are lost, so it is not clear which card is in which column. Copy the board again with its spaces.</source>
        <translation>{line}行目：短い列の下の空白が失われていて、どのカードがどの列のものか判別できません。空白も含めて盤面をコピーし直してください。</translation>
    </message>
    <message>
        <source>Line {line}: “{token}” is not a card.</source>
        <translation>{line}行目：「{token}」はカードではありません。</translation>
    </message>
    <message>
        <source>Line {line}: other columns have a number and a line each, so this one must too.</source>
        <translation>{line}行目：ほかの列は番号付きで1行ずつ書かれています。この列も同じように書いてください。</translation>
    </message>
    <message>
        <source>Line {line}: column {column} appears twice; it is also on line {first}.</source>
        <translation>{line}行目：列{column}が重複しています。{first}行目にもあります。</translation>
    </message>
    <message>
        <source>No cards were found: this is not a board or a game.</source>
        <translation>カードが見つかりません。盤面やゲームのデータではありません。</translation>
    </message>
    <message>
        <source>Line {line}: too many columns at {card}; {rules} has {count}. Is the rule set right?</source>
        <translation>{line}行目：{card}のところで列が多すぎます。{rules}は{count}列です。ルールは合っていますか？</translation>
    </message>
    <message>
        <source>Line {line}: {card} appears twice; it is also on line {first}.</source>
        <translation>{line}行目：{card}が重複しています。{first}行目にもあります。</translation>
    </message>
    <message>
        <source>{card} is missing: it is in no column, nor on the foundations of line {line}.</source>
        <translation>{card}が足りません。どの列にも、{line}行目の組札にもありません。</translation>
    </message>
    <message>
        <source>{card} is missing: it cannot be on its foundation while {lowest} is on line {line}.</source>
        <translation>{card}が足りません。{lowest}が{line}行目にあるので、組札に上がっているはずはありません。</translation>
    </message>
    <message>
        <source>Line {line}: “{token}” is not a foundation such as H-0 or S-A.</source>
        <translation>{line}行目：「{token}」は組札として読めません。H-0やS-Aのように書いてください。</translation>
    </message>
    <message>
        <source>Line {line}: {token} is in a free cell, and this game has none.</source>
        <translation>{line}行目：{token}がフリーセルにありますが、このゲームにフリーセルはありません。</translation>
    </message>
    <message>
        <source>Line {line}: {card} does not line up with the column above it.</source>
        <translation>{line}行目：{card}の位置が上の列とそろっていません。</translation>
    </message>
    <message>
        <source>This has too many lines to be a board or a game.</source>
        <translation>盤面やゲームのデータとしては行数が多すぎます。</translation>
    </message>
    <message>
        <source>This is a KPatience saved game, which cannot be opened here, and its deal number means another deal here. Type the columns as text instead, one a line, with the free card last.</source>
        <translation>これはKPatienceのセーブデータで、ここでは開けません。同じ配札番号でも、ここでは別の配札になります。代わりに、1行に1列ずつ、フリーのカードが最後になるようにテキストで入力してください。</translation>
    </message>
    <message>
        <source>This is a Solvitaire JSON file, which cannot be opened here. Write each of its “tableau piles” on a line of its own instead, such as “: KS QS”.</source>
        <extracomment>“tableau piles” is a word of that file format: keep it in English.</extracomment>
        <translation>これはSolvitaireのJSONファイルで、ここでは開けません。代わりに、「tableau piles」の各列を「: KS QS」のように1行ずつ書いてください。</translation>
    </message>
    <message>
        <source>This is JSON, not a board or a game. If it is data that this game exported, import it instead.</source>
        <translation>これはJSONで、盤面やゲームのデータではありません。このゲームからエクスポートしたデータなら、インポートしてください。</translation>
    </message>
    <message>
        <source>Line {line}: “{name}:” appears twice.</source>
        <translation>{line}行目：「{name}:」が重複しています。</translation>
    </message>
    <message>
        <source>Line {line}: moves must follow a “Moves:” line.</source>
        <extracomment>“Moves:” is a word of the file format: keep it in English.</extracomment>
        <translation>{line}行目：手順は「Moves:」の行の後に書いてください。</translation>
    </message>
    <message>
        <source>This game file has format version “{version}”; this program reads version {known}.</source>
        <translation>このゲームファイルの形式はバージョン「{version}」です。このプログラムで読めるのはバージョン{known}です。</translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen</source>
        <comment>the rule set, not the program</comment>
        <translation>ベーカーズ・ダズン</translation>
    </message>
    <message>
        <source>Good Measure</source>
        <translation>グッドメジャー</translation>
    </message>
    <message>
        <source>Portuguese Solitaire</source>
        <translation>ポルトガル・ソリティア</translation>
    </message>
    <message>
        <source>Spanish Patience</source>
        <translation>スパニッシュ・ペイシェンス</translation>
    </message>
    <message>
        <source>“{name}” is not a rule set; choose from {ids}.</source>
        <translation>「{name}」というルールはありません。{ids}から選んでください。</translation>
    </message>
    <message>
        <source>This text names more than one deal. Copy only the result that you want.</source>
        <translation>このテキストには複数の配札が含まれています。必要な結果だけをコピーしてください。</translation>
    </message>
    <message>
        <source>{text} is not a day in the calendar.</source>
        <translation>{text}は存在しない日付です。</translation>
    </message>
    <message>
        <source>The game is already running, but its window does not answer.</source>
        <translation>ゲームはすでに起動していますが、ウィンドウが応答しません。</translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <translation>これでクリアです。</translation>
    </message>
    <message>
        <source>That frees the {card} for its foundation.</source>
        <translation>これで{card}がフリーになり、組札に上げられます。</translation>
    </message>
    <message>
        <source>That lets the {card} follow it to the foundation.</source>
        <translation>続けて{card}も組札に上げられます。</translation>
    </message>
    <message>
        <source>That digs toward the {card}, which can soon go to its foundation.</source>
        <translation>もうすぐ組札に上げられる{card}に向けて掘り進めます。</translation>
    </message>
    <message>
        <source>No card is left that could move onto the {card}.</source>
        <translation>{card}に重ねられるカードはもう残っていません。</translation>
    </message>
    <message>
        <source>You can win without moving any more cards onto the {card}.</source>
        <translation>{card}にこれ以上カードを重ねなくてもクリアできます。</translation>
    </message>
    <message>
        <source>That uncovers the {card}, so that the {other} can move onto it.</source>
        <translation>これで{card}がフリーになり、{other}を重ねられます。</translation>
    </message>
    <message>
        <source>That uncovers the {card}, so that it can move too.</source>
        <translation>これで{card}がフリーになり、動かせるようになります。</translation>
    </message>
    <message>
        <source>That empties a column for the {card}.</source>
        <translation>これで{card}のための空き列ができます。</translation>
    </message>
    <message>
        <source>That uncovers the {card}.</source>
        <translation>これで{card}がフリーになります。</translation>
    </message>
    <message>
        <source>That empties its column.</source>
        <translation>これでその列が空きます。</translation>
    </message>
    <message>
        <source>There is no daily deal for {day}: they run from {first} to {last}.</source>
        <translation>{day}のデイリーはありません。あるのは{first}から{last}までです。</translation>
    </message>
    <message>
        <source>Only Baker&apos;s Dozen has a daily deal.</source>
        <translation>デイリーがあるのはベーカーズ・ダズンだけです。</translation>
    </message>
    <message>
        <source>The deal for {day} is not out yet.</source>
        <translation>{day}のデイリーはまだ公開されていません。</translation>
    </message>
    <message>
        <source>“{text}” is not a date: write it as YYYY-MM-DD.</source>
        <extracomment>Use your own letters for year, month and day, but keep their order and the hyphens.</extracomment>
        <translation>「{text}」は日付ではありません。YYYY-MM-DD（年-月-日）の形で書いてください。</translation>
    </message>
    <message>
        <source>The game&apos;s own file {name} is missing. Install the game again.</source>
        <translation>ゲームに必要なファイル「{name}」が見つかりません。ゲームを再インストールしてください。</translation>
    </message>
    <message>
        <source>This data was exported by a newer version. Update to import it.</source>
        <translation>このデータは新しいバージョンでエクスポートされたものです。インポートするにはゲームを更新してください。</translation>
    </message>
    <message>
        <source>This is not data exported from this game, or it is damaged.</source>
        <translation>このゲームからエクスポートしたデータではないか、破損しています。</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>ファイルまたはフォルダーがありません</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>アクセス権がありません</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>許可されていない操作です</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>これはフォルダーです</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>フォルダーではありません</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>ファイルがすでに存在します</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>ファイル名が長すぎます</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>デバイスに空き容量がありません</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>ディスクの割り当て容量を超えています</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>ファイルが大きすぎます</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>読み取り専用のファイルシステムです</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>入出力エラーです</translation>
    </message>
    <message>
        <source>Not an ordinary file</source>
        <translation>通常のファイルではありません</translation>
    </message>
    <message>
        <source>Cannot read {name}: it is not an ordinary file.</source>
        <translation>「{name}」を読み込めません：通常のファイルではありません。</translation>
    </message>
    <message>
        <source>Cannot read {name}: {cause}.</source>
        <extracomment>{name} is a file, and {cause} is such as &quot;Permission denied&quot;.</extracomment>
        <translation>「{name}」を読み込めません：{cause}。</translation>
    </message>
    <message>
        <source>Cannot read {name}: nothing is writing to it.</source>
        <translation>「{name}」を読み込めません：書き込んでいるプログラムがありません。</translation>
    </message>
    <message>
        <source>This is too large to open: over {size} MB.</source>
        <translation>{size} MBを超えているため、大きすぎて開けません。</translation>
    </message>
    <message>
        <source>Ace of {suit}</source>
        <extracomment>Each rank&apos;s name is spoken by a screen reader, alone or in place of a sentence&apos;s {card}.</extracomment>
        <translation>{suit}のエース</translation>
    </message>
    <message>
        <source>2 of {suit}</source>
        <translation>{suit}の2</translation>
    </message>
    <message>
        <source>3 of {suit}</source>
        <translation>{suit}の3</translation>
    </message>
    <message>
        <source>4 of {suit}</source>
        <translation>{suit}の4</translation>
    </message>
    <message>
        <source>5 of {suit}</source>
        <translation>{suit}の5</translation>
    </message>
    <message>
        <source>6 of {suit}</source>
        <translation>{suit}の6</translation>
    </message>
    <message>
        <source>7 of {suit}</source>
        <translation>{suit}の7</translation>
    </message>
    <message>
        <source>8 of {suit}</source>
        <translation>{suit}の8</translation>
    </message>
    <message>
        <source>9 of {suit}</source>
        <translation>{suit}の9</translation>
    </message>
    <message>
        <source>10 of {suit}</source>
        <translation>{suit}の10</translation>
    </message>
    <message>
        <source>Jack of {suit}</source>
        <translation>{suit}のジャック</translation>
    </message>
    <message>
        <source>Queen of {suit}</source>
        <translation>{suit}のクイーン</translation>
    </message>
    <message>
        <source>King of {suit}</source>
        <translation>{suit}のキング</translation>
    </message>
    <message>
        <source>Clubs</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>クラブ</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>ダイヤ</translation>
    </message>
    <message>
        <source>Hearts</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>ハート</translation>
    </message>
    <message>
        <source>Spades</source>
        <comment>as it stands in a card&apos;s name</comment>
        <translation>スペード</translation>
    </message>
    <message>
        <source>Clubs foundation</source>
        <translation>クラブの組札</translation>
    </message>
    <message>
        <source>Diamonds foundation</source>
        <translation>ダイヤの組札</translation>
    </message>
    <message>
        <source>Hearts foundation</source>
        <translation>ハートの組札</translation>
    </message>
    <message>
        <source>Spades foundation</source>
        <translation>スペードの組札</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>{number}列目</translation>
    </message>
    <message>
        <source>{pile}: empty</source>
        <extracomment>{pile} is &quot;Column 3&quot; or &quot;Clubs foundation&quot;.</extracomment>
        <translation>{pile}：カードなし</translation>
    </message>
    <message>
        <source>{pile}: {card}, covering {cards}</source>
        <extracomment>&quot;Column 3: 5 of Clubs, covering Ace of Hearts, 9 of Spades&quot;. The names are not declined.</extracomment>
        <translation>{pile}：{card}、その下に{cards}</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A calendar&apos;s heading, as a Qt date format: MMMM is the month&apos;s name, M its number, and other words stand in single quotes. For instance MMMM &apos;de&apos; yyyy, or yyyy年M月.</extracomment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A percentage. Put a no-break space before the sign if your language does.</extracomment>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <extracomment>This and the following stand in a line such as &quot;Hard · 2 hints · 5 undos&quot;.</extracomment>
        <translation>
            <numerusform>取り消し%n回</numerusform>
        </translation>
    </message>
    <message>
        <source>par {par}</source>
        <extracomment>As in golf: the number of moves in a short win of the deal.</extracomment>
        <translation>パー{par}</translation>
    </message>
    <message>
        <source>no help</source>
        <translation>アシストなし</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>ヒント%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s)</source>
        <extracomment>A use of &quot;Can I still win?&quot;.</extracomment>
        <translation>
            <numerusform>判定%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rewind(s)</source>
        <translation>
            <numerusform>巻き戻し%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n review(s)</source>
        <translation>
            <numerusform>振り返り%n回</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>アシストあり</translation>
    </message>
    <message>
        <source>{card} to its foundation</source>
        <extracomment>This and the next two name a move, alone or in a list. A card shows as 8♥.</extracomment>
        <translation>{card}を組札へ</translation>
    </message>
    <message>
        <source>{card} to an empty column</source>
        <translation>{card}を空き列へ</translation>
    </message>
    <message>
        <source>{card} onto {target}</source>
        <translation>{card}を{target}へ</translation>
    </message>
    <message>
        <source>{phrase}.</source>
        <extracomment>A move (&quot;8♥ onto 9♣&quot;) or a game&apos;s name as a sentence of its own. Only the stop can change.</extracomment>
        <translation>{phrase}。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n手</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily deal #{number}</source>
        <translation>デイリー #{number}</translation>
    </message>
    <message>
        <source>Deal #{number}</source>
        <translation>配札 #{number}</translation>
    </message>
    <message>
        <source>Opened board</source>
        <comment>a game from a file</comment>
        <translation>読み込んだ盤面</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Practice: {deal}</source>
        <extracomment>{deal} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>練習：{deal}</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a deal is.</extracomment>
        <translation>初級</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>{first}, {second}</source>
        <extracomment>How the items of a list are separated. It is used again for each further item.</extracomment>
        <translation>{first}、{second}</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>Such as &quot;Best time: 3:07&quot;. Only the punctuation can change.</extracomment>
        <translation>{name}：{value}</translation>
    </message>
    <message numerus="yes">
        <source>This game will count as a loss, and end your streak of %n win(s).</source>
        <translation>
            <numerusform>このゲームは負けとして記録され、連勝は%nで止まります。</numerusform>
        </translation>
    </message>
    <message>
        <source>This game will count as a loss.</source>
        <translation>このゲームは負けとして記録されます。</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>the verdict on the game in progress</comment>
        <translation>クリア可能</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>the verdict on the game in progress: it cannot be won</comment>
        <translation>詰み</translation>
    </message>
    <message>
        <source>Not sure</source>
        <comment>the verdict on the game in progress</comment>
        <translation>不明</translation>
    </message>
    <message>
        <source>The next daily deal is in {hours} h {minutes} min.</source>
        <translation>次のデイリーまであと{hours}時間{minutes}分です。</translation>
    </message>
    <message>
        <source>The classic deck is in use instead.</source>
        <translation>代わりにクラシックのカードを使います。</translation>
    </message>
    <message>
        <source>That deck cannot be used.</source>
        <translation>そのカードデザインは使えません。</translation>
    </message>
    <message>
        <source>Looking for the last winnable position…</source>
        <translation>クリア可能だった最後の局面を探しています…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>This game is lost. A move that is left: {move}.</source>
        <translation>このゲームは詰んでいます。残っている手の例：{move}。</translation>
    </message>
    <message>
        <source>Unproved, by rule of thumb: {move}.</source>
        <translation>確証はありませんが、経験則では：{move}。</translation>
    </message>
    <message>
        <source>This game is lost. This only goes in circles: {move}.</source>
        <translation>このゲームは詰んでいます。この手も堂々巡りになるだけです：{move}。</translation>
    </message>
    <message>
        <source>This game is lost: no move is left.</source>
        <translation>このゲームは詰んでいます。動かせるカードがありません。</translation>
    </message>
    <message>
        <source>{key} plays it.</source>
        <extracomment>{key} is a key of the keyboard; &quot;it&quot; is the hinted move.</extracomment>
        <translation>{key}でこの手を実行します。</translation>
    </message>
    <message>
        <source>Yes: this game can still be won.</source>
        <translation>はい、このゲームはまだクリアできます。</translation>
    </message>
    <message>
        <source>No: this game can no longer be won.</source>
        <translation>いいえ、このゲームはもうクリアできません。</translation>
    </message>
    <message>
        <source>Not sure: the solver found no win, and no proof of a loss.</source>
        <translation>わかりません。勝ち筋も、詰みの証明も見つかりませんでした。</translation>
    </message>
    <message>
        <source>This deal could not be won from the start.</source>
        <translation>この配札は最初からクリア不可能でした。</translation>
    </message>
    <message>
        <source>Not sure: no earlier position was proved winnable.</source>
        <translation>わかりません。これより前に、クリア可能と証明できた局面はありません。</translation>
    </message>
    <message>
        <source>No need to rewind: this game can still be won.</source>
        <translation>巻き戻す必要はありません。まだクリアできます。</translation>
    </message>
    <message numerus="yes">
        <source>Went back %n move(s). From here the game can be won.</source>
        <translation>
            <numerusform>%n手巻き戻しました。ここからならクリアできます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}.</source>
        <translation>破損したファイルは「{path}」として残してあります。</translation>
    </message>
    <message>
        <source>Your data is from a newer version of the game.</source>
        <translation>データが新しいバージョンのゲームで作られています。</translation>
    </message>
    <message>
        <source>You can play, but nothing will be saved, so that {path} stays as it is.</source>
        <translation>プレイはできますが、「{path}」を変更しないよう、何も保存しません。</translation>
    </message>
    <message>
        <source>Some of your data could not be read.</source>
        <translation>一部のデータを読み込めませんでした。</translation>
    </message>
    <message>
        <source>You can play, but nothing will be saved until {path} can be read at start.</source>
        <translation>プレイはできますが、起動時に「{path}」を読み込めるようになるまで、何も保存されません。</translation>
    </message>
    <message>
        <source>Your saved game was damaged, so here is a new deal.</source>
        <translation>セーブデータが破損していたため、新しく配りました。</translation>
    </message>
    <message>
        <source>Your saved game was damaged, and has been restored.</source>
        <translation>セーブデータが破損していたため、復元しました。</translation>
    </message>
    <message>
        <source>Your settings were damaged. Those that could be read are in use.</source>
        <translation>設定が破損していました。読み込めた設定だけを使っています。</translation>
    </message>
    <message>
        <source>Your statistics were damaged, and have been rebuilt from your history.</source>
        <translation>統計が破損していたため、履歴から作り直しました。</translation>
    </message>
    <message>
        <source>Your history was damaged. Every game that could be read has been kept.</source>
        <translation>履歴が破損していました。読み込めたゲームはすべて残してあります。</translation>
    </message>
    <message>
        <source>Your history of past games is missing.</source>
        <translation>過去のゲームの履歴が見つかりません。</translation>
    </message>
    <message>
        <source>Your statistics are safe, and a new history starts at {path}.</source>
        <translation>統計は無事です。新しい履歴を「{path}」に記録します。</translation>
    </message>
    <message>
        <source>Your history was damaged or missing, and has been restored.</source>
        <translation>履歴が破損または消失していたため、復元しました。</translation>
    </message>
    <message>
        <source>No game was lost.</source>
        <translation>失われたゲームの記録はありません。</translation>
    </message>
    <message>
        <source>Your best results were damaged, and have been rebuilt from your history.</source>
        <translation>自己ベストの記録が破損していたため、履歴から作り直しました。</translation>
    </message>
    <message>
        <source>Your puzzle progress was damaged. All that could be read has been kept.</source>
        <translation>パズルの進行状況が破損していました。読み込めた分はすべて残してあります。</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>再び保存できるようになりました。</translation>
    </message>
    <message>
        <source>{cause}: {path}

You can play on. Saving resumes as soon as it can.</source>
        <translation>{cause}：{path}

このままプレイできます。保存は可能になり次第再開します。</translation>
    </message>
    <message>
        <source>Your game cannot be saved just now.</source>
        <translation>現在、ゲームを保存できません。</translation>
    </message>
    <message>
        <source>Start a new game?</source>
        <translation>新しいゲームを始めますか？</translation>
    </message>
    <message>
        <source>Start a new game of {rules}?</source>
        <translation>{rules}の新しいゲームを始めますか？</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新しいゲーム</translation>
    </message>
    <message>
        <source>You are playing that deal now.</source>
        <translation>その配札は現在プレイ中です。</translation>
    </message>
    <message>
        <source>Play today&apos;s deal?</source>
        <translation>今日のデイリーをプレイしますか？</translation>
    </message>
    <message>
        <source>Play that day&apos;s deal?</source>
        <translation>その日のデイリーをプレイしますか？</translation>
    </message>
    <message>
        <source>Play deal #{number}?</source>
        <translation>配札 #{number}をプレイしますか？</translation>
    </message>
    <message>
        <source>Play deal #{number} of {rules}?</source>
        <translation>{rules}の配札 #{number}をプレイしますか？</translation>
    </message>
    <message>
        <source>Practise this deal?</source>
        <translation>この配札を練習しますか？</translation>
    </message>
    <message>
        <source>Open this game?</source>
        <translation>このゲームを開きますか？</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>to play a game</comment>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Leaving this game does not count as a loss.</source>
        <translation>このゲームをやめても負けにはなりません。</translation>
    </message>
    <message>
        <source>This game will wait for you, with its clock stopped.</source>
        <translation>今のゲームは、タイマーを止めて中断しておきます。</translation>
    </message>
    <message>
        <source>Another game is waiting: {name}.</source>
        <extracomment>{name} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>中断中のゲームがあります（{name}）。</translation>
    </message>
    <message>
        <source>It will count as a loss.</source>
        <translation>そのゲームは負けとして記録されます。</translation>
    </message>
    <message numerus="yes">
        <source>That ends your streak of %n win(s).</source>
        <translation>
            <numerusform>連勝は%nで止まります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>そのゲームに戻る</translation>
    </message>
    <message>
        <source>You can play on; your game is saved after every move.

{error}

The details are in {path}.</source>
        <translation>このままプレイできます。ゲームは1手ごとに保存されています。

{error}

詳細は「{path}」にあります。</translation>
    </message>
    <message>
        <source>Something went wrong.</source>
        <translation>問題が発生しました。</translation>
    </message>
    <message>
        <source>Nothing to auto-finish: no free card is next on its foundation.</source>
        <translation>自動で上げられるカードはありません。組札の次のカードがどれもフリーではありません。</translation>
    </message>
    <message>
        <source>Auto-finish keeps the {card}: the {lower} may need it.</source>
        <translation>{card}は自動では上げません。{lower}を重ねるのに必要かもしれません。</translation>
    </message>
    <message>
        <source>The position is copied.</source>
        <translation>局面をコピーしました。</translation>
    </message>
    <message>
        <source>Games and boards (*.bdgame *.board *.txt);;All files (*)</source>
        <extracomment>A file filter: keep the patterns in brackets, and the two semicolons.</extracomment>
        <translation>ゲームと盤面 (*.bdgame *.board *.txt);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Open a board or game</source>
        <translation>盤面やゲームを開く</translation>
    </message>
    <message>
        <source>The file could not be saved.</source>
        <translation>ファイルを保存できませんでした。</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>「{name}」として保存しました。</translation>
    </message>
    <message>
        <source>Save this game</source>
        <translation>このゲームを保存</translation>
    </message>
    <message>
        <source>Games (*.bdgame)</source>
        <translation>ゲーム (*.bdgame)</translation>
    </message>
    <message>
        <source>{cause}

Your game is unchanged.</source>
        <translation>{cause}

今のゲームはそのままです。</translation>
    </message>
    <message>
        <source>That cannot be played.</source>
        <translation>この内容ではプレイできません。</translation>
    </message>
    <message>
        <source>Export all my data</source>
        <translation>すべてのデータをエクスポート</translation>
    </message>
    <message>
        <source>Exported data (*.json)</source>
        <translation>エクスポートしたデータ (*.json)</translation>
    </message>
    <message>
        <source>Export the history as CSV</source>
        <translation>履歴をCSVでエクスポート</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>表計算ファイル (*.csv)</translation>
    </message>
    <message>
        <source>Exported data (*.json);;All files (*)</source>
        <extracomment>A file filter: keep the patterns in brackets, and the two semicolons.</extracomment>
        <translation>エクスポートしたデータ (*.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Import data</source>
        <translation>データをインポート</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>エクスポート中…</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>何もインポートされませんでした。</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>インポート中…</translation>
    </message>
    <message>
        <source>Go on with the imported game in progress?</source>
        <translation>インポートしたプレイ途中のゲームを続けますか？</translation>
    </message>
    <message>
        <source>Imported. Games new to your history: {count}.</source>
        <translation>インポートしました。履歴に追加されたゲームは{count}件です。</translation>
    </message>
    <message>
        <source>This game can no longer be won.</source>
        <translation>このゲームはもうクリアできません。</translation>
    </message>
    <message>
        <source>Enter plays it.</source>
        <extracomment>The Enter key makes the move that is shown.</extracomment>
        <translation>Enterでこの手を実行します。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再挑戦</translation>
    </message>
    <message>
        <source>Tip: {tip}</source>
        <translation>コツ：{tip}</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>もしも…</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>a button: the next choice</comment>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Other moves</source>
        <translation>ほかの手</translation>
    </message>
    <message>
        <source>Here you played the losing move: {move}.</source>
        <translation>ここで指した手が敗着でした：{move}。</translation>
    </message>
    <message>
        <source>Choice {number} of {count}.</source>
        <translation>選択肢{number}（全{count}通り）。</translation>
    </message>
    <message>
        <source>Played first: {moves}.</source>
        <extracomment>{moves} lists the moves that lead to the position on show.</extracomment>
        <translation>ここまでの手順：{moves}。</translation>
    </message>
    <message>
        <source>Show a better move</source>
        <translation>より良い手を見る</translation>
    </message>
    <message>
        <source>The solver found no better move in time.</source>
        <translation>時間内に、より良い手は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Move {number} lost the game.</source>
        <translation>{number}手目が敗着でした。</translation>
    </message>
    <message>
        <source>Move {number} lost the game: {move}.</source>
        <translation>{number}手目（{move}）が敗着でした。</translation>
    </message>
    <message>
        <source>From here the game cannot be won.</source>
        <translation>ここからはクリアできません。</translation>
    </message>
    <message>
        <source>Also losing: {moves}.</source>
        <translation>ほかに詰む手：{moves}。</translation>
    </message>
    <message>
        <source>Every other move was safe.</source>
        <translation>ほかの手はすべて安全でした。</translation>
    </message>
    <message>
        <source>Safe: {moves}.</source>
        <extracomment>{moves} lists moves after which the game can still be won.</extracomment>
        <translation>安全な手：{moves}。</translation>
    </message>
    <message>
        <source>Not sure: {moves}.</source>
        <translation>不明な手：{moves}。</translation>
    </message>
    <message>
        <source>Cards with a padlock are stuck: point at one, or press ↓, to see why.</source>
        <translation>錠の付いたカードは行き詰まっています。カードを指すか↓を押すと、理由がわかります。</translation>
    </message>
    <message>
        <source>No short reason was found.</source>
        <translation>簡潔な理由は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Back to the game.</source>
        <translation>ゲームに戻りました。</translation>
    </message>
    <message>
        <source>Restart</source>
        <comment>a noun: the step that went back to the first move</comment>
        <translation>最初に戻る操作</translation>
    </message>
    <message>
        <source>Undone: {moves}.</source>
        <translation>取り消しました：{moves}。</translation>
    </message>
    <message>
        <source>Picked up the {card}. It can go to: {piles}.</source>
        <translation>{card}を持ちました。置ける場所：{piles}。</translation>
    </message>
    <message>
        <source>Picked up the {card}. It has nowhere to go.</source>
        <translation>{card}を持ちました。置ける場所はありません。</translation>
    </message>
    <message>
        <source>Losing: {moves}.</source>
        <extracomment>{moves} lists moves that would lose the game.</extracomment>
        <translation>詰む手：{moves}。</translation>
    </message>
    <message>
        <source>Put back.</source>
        <extracomment>The card that was picked up is back where it was.</extracomment>
        <translation>元の場所に置きました。</translation>
    </message>
    <message>
        <source>Paused. The clock is stopped.</source>
        <translation>一時停止中です。タイマーは止まっています。</translation>
    </message>
    <message>
        <source>Press {key} to go on.</source>
        <translation>{key}を押すと再開します。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Click or tap to go on</source>
        <translation>クリックまたはタップで再開</translation>
    </message>
    <message>
        <source>All cards are up</source>
        <extracomment>A headline: every card is on its foundation.</extracomment>
        <translation>すべて組札に上がりました</translation>
    </message>
    <message>
        <source>This game was won.</source>
        <translation>このゲームはクリア済みです。</translation>
    </message>
    <message>
        <source>This game is over, and no longer counts.</source>
        <translation>このゲームは終了済みで、もう記録には影響しません。</translation>
    </message>
    <message>
        <source>All cards are up, but this game counted as a loss.</source>
        <translation>すべて組札に上がりましたが、このゲームは負けとして記録されています。</translation>
    </message>
    <message>
        <source>Dead end: no move is left.</source>
        <translation>手詰まりです。動かせるカードがありません。</translation>
    </message>
    <message>
        <source>Dead end: the only moves go in circles.</source>
        <translation>手詰まりです。残っている手は堂々巡りになるだけです。</translation>
    </message>
    <message>
        <source>Every card can now go to its foundation.</source>
        <translation>あとはすべてのカードを組札に上げるだけです。</translation>
    </message>
    <message>
        <source>Drag an uncovered card onto any card one rank higher. Build each suit up from its Ace on the foundations.</source>
        <translation>手前のカードをドラッグして、数字が1つ大きいカードに重ねます。組札にはマークごとにAから順に積みます。</translation>
    </message>
    <message>
        <source>Practice: it does not count.</source>
        <translation>練習なので記録には残りません。</translation>
    </message>
    <message>
        <source>The daily deal for {day}.</source>
        <translation>{day}のデイリーです。</translation>
    </message>
    <message>
        <source>Your best on this deal: {best}.</source>
        <extracomment>{best} is such as &quot;71 moves · 3:07&quot;.</extracomment>
        <translation>この配札の自己ベスト：{best}。</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>クリア！</translation>
    </message>
    <message>
        <source>You beat par!</source>
        <translation>アンダーパー達成！</translation>
    </message>
    <message>
        <source>You matched par!</source>
        <translation>パー達成！</translation>
    </message>
    <message>
        <source>Your fewest moves on this deal</source>
        <translation>この配札の自己最少手数</translation>
    </message>
    <message>
        <source>Your best time</source>
        <translation>自己ベストタイム</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n連勝</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %n day(s)</source>
        <extracomment>Days in a row on which the daily deal was won.</extracomment>
        <translation>
            <numerusform>デイリー連続クリア：%n日</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won in {time}, with %n move(s).</source>
        <extracomment>{time} is such as 3:07.</extracomment>
        <translation>
            <numerusform>タイム{time}、%n手でクリアしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Today&apos;s deal is ready.</source>
        <translation>今日のデイリーが届いています。</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>開始局面です。</translation>
    </message>
    <message>
        <source>Move {number} of {count}: {move}.</source>
        <translation>{number}手目（全{count}手）：{move}。</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation>クリアです。</translation>
    </message>
    <message>
        <source>It can be won from here.</source>
        <translation>ここからクリアできます。</translation>
    </message>
    <message>
        <source>It cannot be won from here.</source>
        <translation>ここからはクリアできません。</translation>
    </message>
    <message>
        <source>Not sure whether it can be won from here.</source>
        <translation>ここからクリアできるかは不明です。</translation>
    </message>
    <message>
        <source>Asking the coach counts as help.</source>
        <translation>この質問はアシスト扱いになります。</translation>
    </message>
    <message>
        <source>From here you once went wrong, and then went back.</source>
        <translation>ここで一度ミスをして、あとから戻しています。</translation>
    </message>
    <message>
        <source>No move of this game was a losing one.</source>
        <translation>このゲームに敗着はありませんでした。</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>理由を見る</translation>
    </message>
    <message>
        <source>Mistake {number} of {count}.</source>
        <translation>{number}件目のミス（全{count}件）。</translation>
    </message>
    <message>
        <source>You took this move back.</source>
        <translation>この手はあとで取り消しています。</translation>
    </message>
    <message>
        <source>Finish this game or today&apos;s deal first.</source>
        <translation>先にこのゲームか今日のデイリーを終えてください。</translation>
    </message>
    <message>
        <source>Won: {score}</source>
        <extracomment>{score} is such as &quot;3:07 · 71 moves&quot;. The player sends this line to a friend.</extracomment>
        <translation>クリア：{score}</translation>
    </message>
    <message>
        <source>Not won</source>
        <translation>未クリア</translation>
    </message>
    <message>
        <source>a repeat</source>
        <extracomment>Said of a game whose deal had been won or watched before.</extracomment>
        <translation>再プレイ</translation>
    </message>
    <message>
        <source>Your result is copied. A friend can paste it to play this deal.</source>
        <translation>結果をコピーしました。友だちが貼り付けると、同じ配札で遊べます。</translation>
    </message>
    <message>
        <source>Repairing your history…</source>
        <translation>履歴を修復しています…</translation>
    </message>
    <message>
        <source>Watch</source>
        <comment>a button: see the solution played</comment>
        <translation>見る</translation>
    </message>
    <message>
        <source>Watch the solution?</source>
        <translation>解答を見ますか？</translation>
    </message>
    <message>
        <source>The solver knows no win for this deal. The game goes on.</source>
        <translation>この配札の勝ち筋は見つかっていません。ゲームを続けます。</translation>
    </message>
    <message>
        <source>Your game could last be won here, so the solution starts here.</source>
        <translation>クリア可能だった最後の局面から、解答を始めます。</translation>
    </message>
    <message>
        <source>About</source>
        <translation>このゲームについて</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {qt} and PySide6 under the GNU LGPL, version 3.</source>
        <translation>MITライセンスの自由ソフトウェアです。Qt {qt}とPySide6を、GNU LGPLバージョン3のもとで使用しています。</translation>
    </message>
    <message>
        <source>The translations were made by an AI model, and await review by native speakers.</source>
        <translation>翻訳はAIモデルによるもので、ネイティブスピーカーによる確認はまだ行われていません。</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>バージョン {version}</translation>
    </message>
    <message>
        <source>It uses no network: your games stay on this device.</source>
        <translation>通信は行わず、記録はこの端末だけに保存されます。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Won on the day</source>
        <translation>当日クリア</translation>
    </message>
    <message>
        <source>Won later</source>
        <translation>後日クリア</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a day&apos;s deal, played but not won</comment>
        <translation>挑戦済み</translation>
    </message>
    <message>
        <source>Not played</source>
        <comment>a day&apos;s deal</comment>
        <translation>未プレイ</translation>
    </message>
    <message>
        <source>Won this month: {won} of {days}</source>
        <translation>今月のクリア：{days}日中{won}日</translation>
    </message>
    <message>
        <source>Daily streak: {days}</source>
        <extracomment>Days in a row whose deal was won on the day.</extracomment>
        <translation>連続クリア：{days}日</translation>
    </message>
    <message>
        <source>Best streak: {days}</source>
        <translation>最長記録：{days}日</translation>
    </message>
    <message>
        <source>Beside a day: moves over par, and time</source>
        <extracomment>Explains the two small figures beside a day, such as &quot;+3&quot; and &quot;4:12&quot;.</extracomment>
        <translation>日付の横：パーとの手数差、タイム</translation>
    </message>
    <message>
        <source>Daily calendar</source>
        <translation>デイリーカレンダー</translation>
    </message>
    <message>
        <source>Month complete</source>
        <extracomment>Said of a month in which every day&apos;s deal is won.</extracomment>
        <translation>全日クリア</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>前の月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>次の月</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation>勝率の推移</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>まだ記録がありません</translation>
    </message>
    <message>
        <source>{rate} after game {number}</source>
        <translation>{number}ゲーム終了時点で{rate}</translation>
    </message>
    <message>
        <source>Par is the number of moves in a short win. Win a game to compare.</source>
        <translation>パーは短いクリア手順の手数です。クリアすると比較できます。</translation>
    </message>
    <message>
        <source>Moves over par</source>
        <translation>パーとの手数差</translation>
    </message>
    <message>
        <source>Winning times, in minutes</source>
        <translation>クリアタイム（分）</translation>
    </message>
    <message>
        <source>No wins yet</source>
        <translation>まだクリアしていません</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in {minutes} min</source>
        <extracomment>A bar of the chart: wins that took this many whole minutes.</extracomment>
        <translation>
            <numerusform>{minutes}分台のクリア：%n回</numerusform>
        </translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>difficulty</comment>
        <translation>おまかせ</translation>
    </message>
    <message>
        <source>Drag</source>
        <comment>a gesture</comment>
        <translation>ドラッグ</translation>
    </message>
    <message>
        <source>Lift a covered card into full view.</source>
        <translation>下になっているカードを持ち上げて見ます。</translation>
    </message>
    <message>
        <source>Move the cursor over the piles.</source>
        <translation>列や組札の間でカーソルを動かします。</translation>
    </message>
    <message>
        <source>Pick up a card or put it down, or play the hint.</source>
        <translation>カードを持つ、置く、またはヒントの手を実行します。</translation>
    </message>
    <message>
        <source>Jump to the next place that the held card can go.</source>
        <translation>持っているカードを置ける次の場所へ移ります。</translation>
    </message>
    <message>
        <source>Undo and redo, as far as you like.</source>
        <translation>何手でも元に戻したり、やり直したりできます。</translation>
    </message>
    <message>
        <source>Send the card to its foundation, or else to the most sensible column.</source>
        <translation>カードを組札へ送ります。送れなければ最適な列へ動かします。</translation>
    </message>
    <message>
        <source>Move a free card.</source>
        <translation>フリーのカードを動かします。</translation>
    </message>
    <message>
        <source>Click or tap</source>
        <translation>クリック／タップ</translation>
    </message>
    <message>
        <source>Pick up a free card, then choose where to put it down.</source>
        <translation>フリーのカードを持ち、続けて置く場所を選びます。</translation>
    </message>
    <message>
        <source>Double-click or double-tap</source>
        <translation>ダブルクリック／ダブルタップ</translation>
    </message>
    <message>
        <source>Hold the right button, or touch and hold</source>
        <translation>右ボタン長押し／タッチで長押し</translation>
    </message>
    <message>
        <source>Auto-finish: send up every card that no other can need.</source>
        <translation>自動で上げる：もう必要のないカードをすべて組札に上げます。</translation>
    </message>
    <message>
        <source>Hint: show a move that leads to a win.</source>
        <translation>ヒント：クリアにつながる手を示します。</translation>
    </message>
    <message>
        <source>Ask whether the game can still be won. If not, you can rewind.</source>
        <translation>まだクリアできるか判定します。できなければ巻き戻せます。</translation>
    </message>
    <message>
        <source>Ask why the game is lost, and see the cards that are stuck.</source>
        <translation>詰んだ理由と、行き詰まったカードを表示します。</translation>
    </message>
    <message>
        <source>Play today&apos;s deal, or go back to your other game.</source>
        <translation>今日のデイリーをプレイするか、元のゲームに戻ります。</translation>
    </message>
    <message>
        <source>Put the card back, or leave a review or full screen.</source>
        <translation>カードを戻します。振り返りや全画面表示も終了できます。</translation>
    </message>
    <message>
        <source>New game, pause, and full screen.</source>
        <translation>新しいゲーム、一時停止、全画面表示。</translation>
    </message>
    <message>
        <source>Open the menu.</source>
        <translation>メニューを開きます。</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>a tab: advice on how to win</comment>
        <translation>コツ</translation>
    </message>
    <message>
        <source>Controls</source>
        <comment>a tab: the mouse and the keys</comment>
        <translation>操作</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>マウス・タッチ</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>キーボード</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Restart now</source>
        <extracomment>A button that closes the program and opens it again, in the language just chosen.</extracomment>
        <translation>今すぐ再起動</translation>
    </message>
    <message>
        <source>The language changes at the next start. Your game is kept.</source>
        <translation>言語は次回の起動時に切り替わります。ゲームはそのまま残ります。</translation>
    </message>
    <message>
        <source>A suit cannot go up without them, so uncover them before anything else.</source>
        <translation>Aと2がないと、そのマークは組札に積めません。真っ先に掘り出しましょう。</translation>
    </message>
    <message>
        <source>When a card has two places to go, choose the suit whose foundation is lowest, with no low card behind it. Here the 9♣ covers only a King.</source>
        <translation>置ける場所が2つあるときは、組札がいちばん進んでいないマークで、下に小さいカードがないほうを選びます。この例では、9♣の下にあるのはKだけです。</translation>
    </message>
    <message>
        <source>A card that goes up does not come back. Even if the 6♠ could go to its foundation, the 5♦ needs it first, to get off the 2♣.</source>
        <translation>組札に上げたカードは戻せません。6♠を上げられるとしても、その前に5♦を重ねて、2♣の上からどかす必要があります。</translation>
    </message>
    <message>
        <source>Every card in the way needs its own place to go. To uncover the A♦ you need a free Ten and then a free Five. If one is missing, wait.</source>
        <translation>邪魔なカードには、1枚ごとに行き先が必要です。A♦を掘り出すには、フリーの10と、続いてフリーの5が要ります。どちらかがなければ待ちましょう。</translation>
    </message>
    <message>
        <source>How it differs from Baker&apos;s Dozen</source>
        <translation>ベーカーズ・ダズンとの違い</translation>
    </message>
    <message>
        <source>The same as in Baker&apos;s Dozen</source>
        <translation>ベーカーズ・ダズンと同じ点</translation>
    </message>
    <message>
        <source>Par is the number of moves in a short win that the game has found for the deal. It is something to aim for, and it can sometimes be beaten.</source>
        <translation>パーは、その配札についてコンピューターが見つけた短いクリア手順の手数です。目標にしてみましょう。もっと少ない手数でクリアできることもあります。</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>as in golf: the moves in a short win</comment>
        <translation>パー</translation>
    </message>
    <message>
        <source>Move all 52 cards to the foundations: four piles, one for each suit. Cards go up to them in order, from Ace to King.</source>
        <translation>52枚すべてを組札に移せばクリアです。組札はマークごとに1つずつ、計4つの山で、AからKまで順にカードを上げていきます。</translation>
    </message>
    <message>
        <source>A card is free when no other covers it. Move one free card at a time, to its foundation or onto a free card of any suit that is one rank higher, such as a Seven onto an Eight.</source>
        <translation>ほかのカードが重なっていない手前のカードを「フリー」と呼びます。フリーのカードを1枚ずつ、組札に上げるか、数字が1つ大きいフリーのカードに重ねます（8の上に7など）。マークは問いません。</translation>
    </message>
    <message numerus="yes">
        <source>The game starts with %n Ace(s) already on the foundations, the piles where each suit is collected.</source>
        <translation>
            <numerusform>%n枚のAが、最初から組札（マークごとにカードを集める山）に置かれています。</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are dealt face up into {columns} columns of {cards}. Nothing is hidden.</source>
        <translation>カードはすべて表向きで、{cards}枚ずつ{columns}列に配られます。伏せたカードはありません。</translation>
    </message>
    <message>
        <source>The Kings</source>
        <translation>キング（K）</translation>
    </message>
    <message>
        <source>In the columns, a King cannot move onto any card, not even an Ace.</source>
        <translation>列では、Kはどのカードにも重ねられません。Aの上にも置けません。</translation>
    </message>
    <message>
        <source>To keep it out of the way, the deal slides it behind the rest of its column.</source>
        <translation>邪魔にならないよう、配るときに列のいちばん奥へ移されます。</translation>
    </message>
    <message>
        <source>Kings are left where they are dealt, so they may cover other cards.</source>
        <translation>Kは配られた位置のままなので、ほかのカードをふさぐことがあります。</translation>
    </message>
    <message>
        <source>A free King may move into an empty column. No other card may.</source>
        <translation>空き列にはフリーのKを置けます。ほかのカードは置けません。</translation>
    </message>
    <message>
        <source>Any free card may move into an empty column.</source>
        <translation>空き列には、フリーのカードならどれでも置けます。</translation>
    </message>
    <message>
        <source>No card may move into an empty column, so a column&apos;s last card is worth keeping.</source>
        <translation>空き列にはどのカードも置けません。列の最後の1枚は残しておく価値があります。</translation>
    </message>
    <message>
        <source>Empty columns</source>
        <translation>空き列</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>配り方</translation>
    </message>
    <message>
        <source>What moves where</source>
        <translation>動かし方</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>クリア条件</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>a noun: a column&apos;s heading</comment>
        <translation>配札</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>how long a game took</comment>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>how many a game took</comment>
        <translation>手数</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>過去のゲーム</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a button or menu item: go through a game&apos;s moves</comment>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a button: play the same deal again</comment>
        <translation>再プレイ</translation>
    </message>
    <message>
        <source>The moves of that game are damaged.</source>
        <translation>そのゲームの手順の記録は破損しています。</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>アシストありでクリア</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>a game&apos;s result</comment>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>a game&apos;s result</comment>
        <translation>負け</translation>
    </message>
    <message>
        <source>Deal only games that can be won</source>
        <translation>クリアできる配札だけを配る</translation>
    </message>
    <message>
        <source>One click or tap moves a card</source>
        <translation>1回のクリックやタップでカードを動かす</translation>
    </message>
    <message>
        <source>Auto-finish after each move</source>
        <translation>1手ごとに自動で組札に上げる</translation>
    </message>
    <message>
        <source>Always show whether I can still win (counts as help)</source>
        <translation>クリアできるかを常に表示（アシスト扱い）</translation>
    </message>
    <message>
        <source>Pointing at a card lights up the cards it may land on</source>
        <translation>カードを指すと、重ねられるカードを光らせる</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>タイマーを表示</translation>
    </message>
    <message>
        <source>Show moves and par</source>
        <translation>手数とパーを表示</translation>
    </message>
    <message>
        <source>Play quiet sounds</source>
        <translation>控えめな効果音を鳴らす</translation>
    </message>
    <message>
        <source>Cards</source>
        <comment>a setting: the design of the cards</comment>
        <translation>カード</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>組札</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>a tab of Preferences: how the game plays</comment>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Mark the next card that each foundation needs</source>
        <translation>次に組札に上げるカードに印を付ける</translation>
    </message>
    <message>
        <source>Appearance</source>
        <comment>a tab of Preferences: how the game looks</comment>
        <translation>外観</translation>
    </message>
    <message>
        <source>Table colour</source>
        <translation>テーブルの色</translation>
    </message>
    <message>
        <source>Columns</source>
        <comment>a setting: how the columns of cards are arranged</comment>
        <translation>列の並べ方</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Cards that no other can need go by themselves to the foundations, the four piles where the suits are collected.</source>
        <translation>ほかのカードを重ねる必要がなくなったカードを、組札（マークごとに集める4つの山）へ自動で上げます。</translation>
    </message>
    <message>
        <source>Par is the number of moves in a short win of the deal.</source>
        <translation>パーは、その配札の短いクリア手順の手数です。</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>a design of cards</comment>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Four colours</source>
        <translation>4色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>グリーン</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>ブルー</translation>
    </message>
    <message>
        <source>Wine</source>
        <comment>a colour</comment>
        <translation>ワイン</translation>
    </message>
    <message>
        <source>Slate</source>
        <comment>a colour</comment>
        <translation>スレート</translation>
    </message>
    <message>
        <source>Walnut</source>
        <comment>a colour</comment>
        <translation>ウォールナット</translation>
    </message>
    <message>
        <source>Whichever gives larger cards</source>
        <translation>自動（カードが大きくなるほう）</translation>
    </message>
    <message>
        <source>In one row</source>
        <translation>1段</translation>
    </message>
    <message>
        <source>In two rows</source>
        <translation>2段</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>左側</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>右側</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no animation</comment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>speed of animation</comment>
        <translation>速い</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed of animation</comment>
        <translation>普通</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>speed of animation</comment>
        <translation>遅い</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a window&apos;s colours</comment>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <comment>a window&apos;s colours</comment>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Replay a deal</source>
        <translation>配札を指定してプレイ</translation>
    </message>
    <message>
        <source>Deal number or date</source>
        <translation>配札番号または日付</translation>
    </message>
    <message>
        <source>Type a deal number of {rules}, or a date such as {day} for that day&apos;s daily deal.</source>
        <translation>{rules}の配札番号を入力してください。{day}のように日付を入力すると、その日のデイリーになります。</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>ルールを選ぶ</translation>
    </message>
    <message>
        <source>You are playing {rules}. Each rule set has its own statistics.</source>
        <translation>現在のルールは{rules}です。統計はルールごとに記録されます。</translation>
    </message>
    <message>
        <source>New game of {rules}</source>
        <translation>{rules}を始める</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Actions and their keys</source>
        <translation>操作とキーの一覧</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>of the keyboard</comment>
        <translation>キー</translation>
    </message>
    <message>
        <source>Change key</source>
        <translation>キーを変更</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>キーを追加</translation>
    </message>
    <message>
        <source>Remove keys</source>
        <translation>キーを削除</translation>
    </message>
    <message>
        <source>Default keys</source>
        <translation>既定のキー</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>すべて既定に戻す</translation>
    </message>
    <message>
        <source>{key} is already a key for “{action}”.</source>
        <translation>{key}はすでに「{action}」に割り当てられています。</translation>
    </message>
    <message>
        <source>Use it for “{action}” instead?</source>
        <translation>「{action}」に割り当て直しますか？</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>割り当てる</translation>
    </message>
    <message>
        <source>All your changes to the keys will be undone.</source>
        <translation>キーの変更はすべて取り消されます。</translation>
    </message>
    <message>
        <source>Restore</source>
        <comment>a button: go back to the default keys</comment>
        <translation>既定に戻す</translation>
    </message>
    <message>
        <source>Restore the default keys?</source>
        <translation>キーを既定に戻しますか？</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>キーなし</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>キーを押してください</translation>
    </message>
    <message>
        <source>Press the key for “{action}”, or Esc to cancel.</source>
        <translation>「{action}」に割り当てるキーを押してください。Escでキャンセルします。</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>how many games</comment>
        <translation>プレイ数</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>how many games</comment>
        <translation>クリア数</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>wins in a row</comment>
        <translation>連勝</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最多連勝</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>ベストタイム</translation>
    </message>
    <message>
        <source>Time played: {hours} h {minutes} min</source>
        <translation>プレイ時間：{hours}時間{minutes}分</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Finish a game, and your progress will appear here.</source>
        <translation>ゲームを終えると、ここに成績が表示されます。</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>a button: set the statistics to zero</comment>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Won without help: {count}</source>
        <translation>アシストなしのクリア：{count}回</translation>
    </message>
    <message>
        <source>The statistics could not be reset.</source>
        <translation>統計をリセットできませんでした。</translation>
    </message>
    <message>
        <source>Resetting…</source>
        <translation>リセット中…</translation>
    </message>
    <message>
        <source>Reset the statistics of {rules}?</source>
        <translation>{rules}の統計をリセットしますか？</translation>
    </message>
    <message>
        <source>This cannot be undone. Your past games and the daily calendar are kept.</source>
        <translation>この操作は取り消せません。過去のゲームとデイリーカレンダーは残ります。</translation>
    </message>
    <message>
        <source>{pile}. Stuck: {cards}</source>
        <extracomment>{pile} names a column and its cards; {cards} lists those that block one another.</extracomment>
        <translation>{pile}。行き詰まり：{cards}</translation>
    </message>
    <message>
        <source>{card}, stuck</source>
        <translation>{card}、行き詰まり</translation>
    </message>
    <message>
        <source>{pile}, uncovered</source>
        <translation>{pile}、いちばん手前</translation>
    </message>
    <message numerus="yes">
        <source>{pile}, under %n card(s)</source>
        <translation>
            <numerusform>{pile}、上に%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture {file} is not a deck of cards.</source>
        <translation>画像「{file}」はカードデザインではありません。</translation>
    </message>
    <message>
        <source>The deck {file} has no {card}.</source>
        <translation>カードデザイン「{file}」には{card}がありません。</translation>
    </message>
    <message>
        <source>The deck {file} uses effects that cannot be drawn here.</source>
        <translation>カードデザイン「{file}」には、ここでは描画できない効果が使われています。</translation>
    </message>
    <message>
        <source>The deck {file} cannot be read: it is not an ordinary file.</source>
        <translation>カードデザイン「{file}」を読み込めません：通常のファイルではありません。</translation>
    </message>
    <message>
        <source>The deck {file} is no longer there.</source>
        <translation>カードデザイン「{file}」が見つからなくなりました。</translation>
    </message>
    <message>
        <source>The deck {file} cannot be read: {cause}.</source>
        <translation>カードデザイン「{file}」を読み込めません：{cause}。</translation>
    </message>
    <message>
        <source>The deck {file} is damaged, or is not an SVG picture.</source>
        <translation>カードデザイン「{file}」は破損しているか、SVG画像ではありません。</translation>
    </message>
    <message>
        <source>The {card} has nowhere to go.</source>
        <translation>{card}を置ける場所はありません。</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>カードテーブル</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>a button: take back a move</comment>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>a button: make an undone move again</comment>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>a button: show a good move</comment>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <translation>自動で上げる</translation>
    </message>
    <message>
        <source>Restart</source>
        <comment>a button: go back to this deal&apos;s first move</comment>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>a menu item: stop the clock</comment>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>元のゲームに戻る</translation>
    </message>
    <message>
        <source>Try for par</source>
        <translation>パーに挑戦</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>次のパズル</translation>
    </message>
    <message>
        <source>Take a short lesson</source>
        <translation>ミニレッスンを受ける</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>まだクリアできる？</translation>
    </message>
    <message>
        <source>Why is it lost?</source>
        <translation>なぜ詰んだ？</translation>
    </message>
    <message>
        <source>Rewind</source>
        <comment>a button: go back to where the game could be won</comment>
        <translation>巻き戻す</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>解答を見る</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <translation>カードを持つ／置く</translation>
    </message>
    <message>
        <source>Move the card to its best place</source>
        <translation>カードを最適な場所へ動かす</translation>
    </message>
    <message>
        <source>Next place for the held card</source>
        <translation>持っているカードの次の置き場所</translation>
    </message>
    <message>
        <source>Cursor left</source>
        <translation>カーソルを左へ</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>カーソルを右へ</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>カーソルを上へ</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>カーソルを下へ</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>局面をコピー</translation>
    </message>
    <message>
        <source>Paste a position</source>
        <translation>局面を貼り付け</translation>
    </message>
    <message>
        <source>Copy my result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面表示</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a menu</comment>
        <translation>編集</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>コーチ</translation>
    </message>
    <message>
        <source>View</source>
        <comment>a menu</comment>
        <translation>表示</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a menu</comment>
        <translation>ウインドウ</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>a menu</comment>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>しまう</translation>
    </message>
    <message>
        <source>Zoom</source>
        <comment>a menu item on macOS: enlarge the window</comment>
        <translation>拡大／縮小</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <comment>a button: hide this message</comment>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>1手戻る</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>1手進む</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>speed of playback</comment>
        <translation>遅い</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed of playback</comment>
        <translation>普通</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>speed of playback</comment>
        <translation>速い</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>次のミス</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>ここからプレイ</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a button: leave the review</comment>
        <translation>完了</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>a button: stop a recording</comment>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>to run a recording</comment>
        <translation>再生</translation>
    </message>
    <message>
        <source>Can I win?</source>
        <extracomment>A button of the bar, so keep it short.</extracomment>
        <translation>クリアできる？</translation>
    </message>
    <message>
        <source>Par is the length of a short win of this deal. You may beat it.</source>
        <translation>パーは、この配札の短いクリア手順の手数です。もっと少ない手数でクリアできることもあります。</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>the number of a move in a game</comment>
        <translation>手数</translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} to its foundation (%n move(s)).</source>
        <translation>
            <numerusform>まず{card}を組札に上げましょう（%n手）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} to an empty column (%n move(s)).</source>
        <translation>
            <numerusform>まず{card}を空き列に移しましょう（%n手）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First get the {card} onto the {parent} (%n move(s)).</source>
        <translation>
            <numerusform>まず{card}を{parent}に重ねましょう（%n手）。</numerusform>
        </translation>
    </message>
    <message>
        <source>To win, move every card up to the foundations: one pile for each suit, from Ace to King. Three cards are left. Move the {first} up, then the {second}, then the {third}.</source>
        <translation>すべてのカードを組札に上げればクリアです。組札にはマークごとにAからKまで積みます。残りは3枚。{first}、{second}、{third}の順に上げましょう。</translation>
    </message>
    <message>
        <source>A card that nothing covers is free. It can move onto a free card one rank higher, in any suit. Put the {card} on the {parent} to free the {low}, then move them all up.</source>
        <translation>何も重なっていない手前のカードは「フリー」で、マークに関係なく、数字が1つ大きいフリーのカードに重ねられます。{card}を{parent}に重ねて{low}をフリーにし、すべて組札に上げましょう。</translation>
    </message>
    <message>
        <source>Cards move one at a time. Find a place for each card that covers the {low}.</source>
        <translation>カードは1枚ずつ動かします。{low}をふさいでいるカードそれぞれに、置き場所を見つけましょう。</translation>
    </message>
    <message>
        <source>The {parent} could go up now, but it would never come back. The {card} needs it first, to get off the {low}.</source>
        <translation>{parent}は今すぐ組札に上げられますが、上げると戻せません。その前に{card}を重ねて、{low}の上からどかす必要があります。</translation>
    </message>
    <message>
        <source>An empty column stays empty, so clearing one gains nothing. The {card} and the {other} both fit on the {parent}. Which one needs it?</source>
        <translation>空いた列には何も置けないので、列を空けても得はありません。{card}も{other}も{parent}に重ねられます。この場所が必要なのはどちらでしょう？</translation>
    </message>
    <message>
        <source>Some of the data cannot be read</source>
        <translation>一部のデータを読み込めません</translation>
    </message>
    <message>
        <source>Another window is using the data</source>
        <translation>別のウィンドウがデータを使用中です</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>はじめてのレッスン</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>自分のミス</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number}/{count}</translation>
    </message>
    <message>
        <source>That is the whole game. You are ready for a real deal.</source>
        <translation>ルールはこれですべてです。本番の配札に挑戦しましょう。</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>正解！</translation>
    </message>
    <message>
        <source>Here you once lost with this move: {move}. Find a way to win.</source>
        <translation>以前この局面で、「{move}」が敗着になりました。勝ち筋を見つけましょう。</translation>
    </message>
    <message>
        <source>Find a way to win. Take care: a tempting move loses.</source>
        <translation>勝ち筋を見つけましょう。つい選びたくなる手に落とし穴があります。</translation>
    </message>
    <message>
        <source>Start this puzzle?</source>
        <translation>このパズルを始めますか？</translation>
    </message>
    <message>
        <source>So far, so good: the game can still be won.</source>
        <translation>その調子です。まだクリアできます。</translation>
    </message>
    <message>
        <source>No easy, medium or hard deals yet</source>
        <translation>初級・中級・上級の記録はまだありません</translation>
    </message>
    <message>
        <source>Results by difficulty</source>
        <translation>難易度別の成績</translation>
    </message>
    <message>
        <source>{won} of {played} won</source>
        <translation>{played}戦{won}勝</translation>
    </message>
    <message>
        <source>No losing moves noted yet</source>
        <translation>敗着の記録はまだありません</translation>
    </message>
    <message>
        <source>Tips that you miss most</source>
        <translation>見落としがちなコツ</translation>
    </message>
    <message numerus="yes">
        <source>%n losing move(s)</source>
        <translation>
            <numerusform>敗着%n回</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章</translation>
    </message>
    <message>
        <source>Solved: {solved} of {count}</source>
        <translation>正解：{solved}/{count}</translation>
    </message>
    <message>
        <source>None yet</source>
        <extracomment>Beneath a chapter&apos;s name, when it has no puzzles.</extracomment>
        <translation>まだありません</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>パズル{number}</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved with help</source>
        <translation>パズル{number}、アシストありで正解</translation>
    </message>
    <message>
        <source>Puzzle {number}, solved</source>
        <translation>パズル{number}、正解済み</translation>
    </message>
    <message>
        <source>Learn the game on a few tiny boards.</source>
        <translation>小さな盤面をいくつか解いて、遊び方を覚えましょう。</translation>
    </message>
    <message>
        <source>Each move that loses you a game becomes a puzzle here, once that game has ended.</source>
        <translation>あなたの敗着は、そのゲームが終わるとここでパズルになります。</translation>
    </message>
    <message>
        <source>From easy to hard. Each can be won, but a tempting move breaks this tip and loses.</source>
        <translation>やさしい順に並んでいます。どれもクリアできますが、つい選びたくなる手はこのコツに反していて、詰んでしまいます。</translation>
    </message>
</context>
</TS>
