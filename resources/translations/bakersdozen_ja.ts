<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>The 9 uncovers a 2, and keeps off the 3.</source>
        <extracomment>This and the following texts describe a picture. Numbers are ranks of cards.</extracomment>
        <translation>9を動かすと2が出て、3もふさぎません。</translation>
    </message>
    <message>
        <source>The other 7 needs that 8 to get off the 3.</source>
        <translation>もう1枚の7が3の上からどくには、あの8が必要です。</translation>
    </message>
    <message>
        <source>Move this 6, and you have one column fewer to play on.</source>
        <translation>この6を動かすと、使える列が1つ減ります。</translation>
    </message>
    <message>
        <source>The 4 has to go up first, so the 8 would have to move again.</source>
        <translation>4を先に上げる必要があるので、8をまた動かすことになります。</translation>
    </message>
    <message>
        <source>One move, and the Ace can go up.</source>
        <translation>あと1手で、Aを上げられるようになります。</translation>
    </message>
    <message>
        <source>Free Aces and Twos first.</source>
        <translation>まずAと2を掘り出しましょう。</translation>
    </message>
    <message>
        <source>A suit cannot get started without them.</source>
        <translation>これがないと、そのマークは始まりません。</translation>
    </message>
    <message>
        <source>Cover the card you will need last.</source>
        <translation>出番がいちばん遅いカードに重ねましょう。</translation>
    </message>
    <message>
        <source>The 8 has two places to go. You will need the 2 long before the King.</source>
        <translation>8の置き場所は2つ。2はKよりずっと早く必要になります。</translation>
    </message>
    <message>
        <source>Keep a card that another still needs.</source>
        <translation>まだ必要なカードは残しておきましょう。</translation>
    </message>
    <message>
        <source>A card that goes up never comes back. The 5 needs this 6 to get off the 2.</source>
        <translation>上げたカードは戻せません。5が2の上からどくには、この6が必要です。</translation>
    </message>
    <message>
        <source>Check before you dig.</source>
        <translation>掘る前に確かめましょう。</translation>
    </message>
    <message>
        <source>Each card in the way needs a place. To reach this Ace, you need a 10 and a 5.</source>
        <translation>じゃまなカードには、それぞれ置き場所が必要です。このAを出すには、10と5が必要です。</translation>
    </message>
    <message numerus="yes">
        <source>About %n more win(s) in 100 deals</source>
        <extracomment>What a habit is worth.</extracomment>
        <translation>
            <numerusform>100ゲームあたり約%n勝アップ</numerusform>
        </translation>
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
        <translation>今日の一局</translation>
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
        <translation>「{text}」はゲーム番号ではありません。1～{last}の整数を入力してください。</translation>
    </message>
    <message>
        <source>There is no deal {number}: deals run from 1 to {last}.</source>
        <translation>ゲーム #{number}はありません。番号は1～{last}です。</translation>
    </message>
    <message>
        <source>The {card} is on its foundation, and comes back only by undo.</source>
        <translation>{card}は組札に上がっています。戻すには「元に戻す」を使ってください。</translation>
    </message>
    <message>
        <source>The {card} is covered: only a free card can move.</source>
        <translation>{card}には別のカードが重なっています。動かせるのは、いちばん手前のカードだけです。</translation>
    </message>
    <message>
        <source>The {target} is not a free card in another column.</source>
        <translation>{target}は、ほかの列のいちばん手前のカードではありません。</translation>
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
        <translation>{number}手目（{move}）はルールに合いません。{cause}</translation>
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
        <translation>これはKPatienceのセーブデータで、ここでは開けません。ゲーム番号が同じでも、配り方は別になります。代わりに、1行に1列ずつ、いちばん手前のカードが最後になるようにテキストで入力してください。</translation>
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
        <translation>このテキストには複数のゲームが含まれています。必要な結果だけをコピーしてください。</translation>
    </message>
    <message>
        <source>{text} is not a day in the calendar.</source>
        <translation>{text}は存在しない日付です。</translation>
    </message>
    <message>
        <source>Getting your past games ready…</source>
        <translation>過去のゲームを準備しています…</translation>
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
        <source>No card needs the {card}.</source>
        <translation>{card}を必要とするカードはありません。</translation>
    </message>
    <message>
        <source>You can win without building on the {card}.</source>
        <translation>{card}に重ねなくてもクリアできます。</translation>
    </message>
    <message>
        <source>The {card} lies over the {goal}.</source>
        <translation>{card}が{goal}をふさいでいます。</translation>
    </message>
    <message>
        <source>The {goal} has to wait for the {card}.</source>
        <translation>{goal}より{card}が先です。</translation>
    </message>
    <message>
        <source>That frees the {card} for the {other}.</source>
        <translation>これで{card}が出て、{other}を置けます。</translation>
    </message>
    <message>
        <source>That digs toward the {card}, a place for the {other}.</source>
        <translation>{other}の置き場所になる{card}へ掘り進みます。</translation>
    </message>
    <message>
        <source>That frees the {card} to go up.</source>
        <translation>これで{card}が出て、上げられます。</translation>
    </message>
    <message>
        <source>That digs toward the {card}, which is to go up.</source>
        <translation>{card}を上げるために掘り進みます。</translation>
    </message>
    <message>
        <source>That makes room for the {card}.</source>
        <translation>これで{card}の置き場所ができます。</translation>
    </message>
    <message>
        <source>The {card} moves before the {other} covers it.</source>
        <translation>{other}でふさぐ前に{card}を動かします。</translation>
    </message>
    <message>
        <source>It uses the last free {rank}, but the {card} can have the {parent} later.</source>
        <extracomment>{rank} is such as &quot;8&quot; or &quot;Queen&quot;.</extracomment>
        <translation>すぐ使える最後の{rank}を使いますが、{card}はあとで{parent}に置けます。</translation>
    </message>
    <message>
        <source>It uses the last free {rank}, but the {card} can do without.</source>
        <translation>すぐ使える最後の{rank}を使いますが、{card}には不要です。</translation>
    </message>
    <message>
        <source>That empties its column.</source>
        <translation>これでその列が空きます。</translation>
    </message>
    <message>
        <source>There is no daily deal for {day}: they run from {first} to {last}.</source>
        <translation>{day}の「今日の一局」はありません。あるのは{first}から{last}までです。</translation>
    </message>
    <message>
        <source>Only Baker&apos;s Dozen has a daily deal.</source>
        <translation>「今日の一局」があるのはベーカーズ・ダズンだけです。</translation>
    </message>
    <message>
        <source>The deal for {day} is not out yet.</source>
        <translation>{day}の一局はまだ公開されていません。</translation>
    </message>
    <message>
        <source>“{text}” is not a date: write it as YYYY-MM-DD.</source>
        <extracomment>Use your own letters for year, month and day, but keep their order and the hyphens.</extracomment>
        <translation>「{text}」は日付ではありません。YYYY-MM-DD（年-月-日）の形で書いてください。</translation>
    </message>
    <message>
        <source>The next daily deal comes at {time}.</source>
        <extracomment>{time} is a time of day where the player is, such as &quot;17:00&quot; or &quot;5:00 PM&quot;.</extracomment>
        <translation>次の「今日の一局」は{time}に届きます。</translation>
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
        <source>This data is damaged at {value}.</source>
        <extracomment>{value} is a name and its value as the file has them, such as &quot;won&quot;: 7.</extracomment>
        <translation>データの{value}の部分が破損しています。</translation>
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
        <source>%n star(s)</source>
        <translation>
            <numerusform>星%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <extracomment>This and the following stand in a line such as &quot;Hard · 2 hints · 5 undos&quot;.</extracomment>
        <translation>
            <numerusform>取り消し%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n restart(s)</source>
        <translation>
            <numerusform>最初から%n回</numerusform>
        </translation>
    </message>
    <message>
        <source>par {par}</source>
        <extracomment>As in golf: the number of moves in a short win of the deal.</extracomment>
        <translation>パー{par}</translation>
    </message>
    <message>
        <source>no help</source>
        <translation>手助けなし</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>ヒント%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s)</source>
        <extracomment>A use of &quot;Can I win?&quot;.</extracomment>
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
        <translation>手助けあり</translation>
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
        <source>Why?</source>
        <translation>なぜ？</translation>
    </message>
    <message>
        <source>This game can&apos;t be won any more.</source>
        <translation>このゲームはもうクリアできません。</translation>
    </message>
    <message>
        <source>Show the plan</source>
        <extracomment>A button: show the next few moves, and what they are for.</extracomment>
        <translation>手順を見る</translation>
    </message>
    <message>
        <source>{phrase}.</source>
        <extracomment>A move (&quot;8♥ onto 9♣&quot;) or a game&apos;s name as a sentence of its own. Only the stop can change.</extracomment>
        <translation>{phrase}。</translation>
    </message>
    <message>
        <source>Toward the {card}.</source>
        <extracomment>The headline of a hint. {card} is the card that it means to get to its foundation.</extracomment>
        <translation>目標は{card}。</translation>
    </message>
    <message>
        <source>Toward the {card}, {number} of {count}.</source>
        <extracomment>As &quot;Toward the {card}.&quot;, for one of several steps.</extracomment>
        <translation>目標は{card}（{number}/{count}）。</translation>
    </message>
    <message>
        <source>{move}. {reason}</source>
        <extracomment>{move} is such as &quot;8♥ onto 9♣&quot;, and {reason} is a whole sentence.</extracomment>
        <translation>{move}。{reason}</translation>
    </message>
    <message>
        <source>It is too hard to tell whether you can win from here.</source>
        <translation>ここからクリアできるかどうかは、難しくて判断できません。</translation>
    </message>
    <message>
        <source>Back to a sure win</source>
        <extracomment>A button: undo to the last position that is known to be winnable.</extracomment>
        <translation>確実な局面に戻る</translation>
    </message>
    <message>
        <source>Next step</source>
        <extracomment>A button: show the plan&apos;s next step, or after the last its first, without playing it.</extracomment>
        <translation>次の手順</translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>もう一度見る</translation>
    </message>
    <message>
        <source>No sure move was found.</source>
        <translation>確実な手は見つかりませんでした。</translation>
    </message>
    <message>
        <source>There was never a way to win this board.</source>
        <extracomment>A board is a position that was opened from a file, or pasted.</extracomment>
        <translation>この盤面は最初からクリア不可能でした。</translation>
    </message>
    <message>
        <source>There was never a way to win this deal.</source>
        <translation>このゲームは最初からクリア不可能でした。</translation>
    </message>
    <message>
        <source>Yes, you can still win.</source>
        <translation>はい、まだクリアできます。</translation>
    </message>
    <message>
        <source>No card can go up just now.</source>
        <translation>今は上げられるカードがありません。</translation>
    </message>
    <message>
        <source>The {card} stays for now: the {lower} may need it.</source>
        <translation>{card}はまだ残しておきます。{lower}の置き場所に必要かもしれません。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n手</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily deal #{number}</source>
        <translation>日替わり #{number}</translation>
    </message>
    <message>
        <source>Deal #{number}</source>
        <translation>ゲーム #{number}</translation>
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
        <source>{first} and {second}</source>
        <extracomment>The last item of a list, after the others.</extracomment>
        <translation>{first}と{second}</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>もう1セット</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <translation>あなたのゲームから出題</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>Such as &quot;Best time: 3:07&quot;. Only the punctuation can change.</extracomment>
        <translation>{name}：{value}</translation>
    </message>
    <message>
        <source>Or try a puzzle, a small endgame to win.</source>
        <translation>短い終盤を解くパズルもあります。</translation>
    </message>
    <message>
        <source>Your level is {level}, out of 100.</source>
        <translation>今のレベルは{level}です（最高100）。</translation>
    </message>
    <message>
        <source>Your level rose to {level}, out of 100.</source>
        <translation>レベルが{level}に上がりました（最高100）。</translation>
    </message>
    <message>
        <source>The next drills will be a little easier.</source>
        <translation>次の問題は少しやさしくなります。</translation>
    </message>
    <message>
        <source>What you missed comes back in a day.</source>
        <translation>間違えた問題は、1日後にまた出題します。</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <extracomment>The score of a round of drills.</extracomment>
        <translation>{count}問中{right}問正解</translation>
    </message>
    <message>
        <source>Next time</source>
        <extracomment>It stands before a sentence of advice.</extracomment>
        <translation>次回は</translation>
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
        <source>That deck cannot be used.</source>
        <translation>そのカードデザインは使えません。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>By move {number} the game was lost.</source>
        <translation>{number}手目の時点で、すでに詰んでいました。</translation>
    </message>
    <message>
        <source>It is too hard to tell which move lost it.</source>
        <translation>どの手で詰んだのかは、難しくて判断できません。</translation>
    </message>
    <message>
        <source>Find a better move.</source>
        <translation>もっとよい手を探しましょう。</translation>
    </message>
    <message>
        <source>That is the same mistake.</source>
        <translation>同じミスです。</translation>
    </message>
    <message>
        <source>That loses too.</source>
        <translation>その手も詰みます。</translation>
    </message>
    <message>
        <source>That solves it!</source>
        <translation>これで正解です！</translation>
    </message>
    <message>
        <source>Safe, but the trap is still there.</source>
        <translation>安全ですが、落とし穴は残っています。</translation>
    </message>
    <message>
        <source>Keep going, or take it back.</source>
        <translation>続けるか、手を戻しましょう。</translation>
    </message>
    <message>
        <source>Good start.</source>
        <translation>いい出だしです。</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>続けましょう。</translation>
    </message>
    <message>
        <source>Proof</source>
        <comment>a button: list the facts that prove a loss</comment>
        <translation>証明</translation>
    </message>
    <message numerus="yes">
        <source>The {card} cost %n extra move(s).</source>
        <translation>
            <numerusform>{card}で%n手余分にかかりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves between columns: {count}. To beat: {to_beat}.</source>
        <extracomment>Moves to the foundations are not counted.</extracomment>
        <translation>列間の移動：{count}手。目標：{to_beat}手未満。</translation>
    </message>
    <message>
        <source>You beat it!</source>
        <translation>短くできました！</translation>
    </message>
    <message>
        <source>That is no shorter.</source>
        <translation>短くなっていません。</translation>
    </message>
    <message numerus="yes">
        <source>Win from here in fewer than %n move(s) between columns.</source>
        <translation>
            <numerusform>ここから列間の移動%n手未満でクリアしましょう。</numerusform>
        </translation>
    </message>
    <message>
        <source>What you did.</source>
        <translation>あなたの手順です。</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>手を戻す</translation>
    </message>
    <message>
        <source>That loses.</source>
        <translation>その手は詰みます。</translation>
    </message>
    <message>
        <source>That is safe.</source>
        <translation>その手は安全です。</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>a button</comment>
        <extracomment>A button: take back all the moves that were tried in a review.</extracomment>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>a button: stop showing moves</comment>
        <translation>停止</translation>
    </message>
    <message>
        <source>These cards can simply go up.</source>
        <translation>これらのカードはそのまま上げられます。</translation>
    </message>
    <message>
        <source>Show a win</source>
        <translation>勝ち筋を見る</translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}.</source>
        <translation>破損したファイルは「{path}」として残してあります。</translation>
    </message>
    <message>
        <source>Your saved games were damaged or missing.</source>
        <translation>保存したゲームが破損しているか、見つかりませんでした。</translation>
    </message>
    <message>
        <source>Everything that could be read has been kept.</source>
        <translation>読み込めたものは、すべて残してあります。</translation>
    </message>
    <message>
        <source>Your games cannot be saved just now.</source>
        <translation>現在、ゲームを保存できません。</translation>
    </message>
    <message>
        <source>Your games cannot be backed up just now.</source>
        <translation>現在、ゲームをバックアップできません。</translation>
    </message>
    <message>
        <source>You can play on. Saving resumes as soon as it can.</source>
        <translation>このまま遊べます。保存は可能になりしだい再開します。</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>コピーを保存…</translation>
    </message>
    <message>
        <source>Save a copy elsewhere before you quit? You can import it later.</source>
        <translation>終了前に別の場所へコピーを保存しますか？あとでインポートできます。</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>このまま終了</translation>
    </message>
    <message>
        <source>The backup may lack your latest moves. No file will be deleted.</source>
        <translation>バックアップには最近の手がない場合があります。ファイルは削除されません。</translation>
    </message>
    <message>
        <source>There is no backup. If you start again, your statistics are kept.</source>
        <translation>バックアップはありません。新しく始めても統計は残ります。</translation>
    </message>
    <message>
        <source>Use the backup</source>
        <translation>バックアップを使う</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>新しく始める</translation>
    </message>
    <message>
        <source>Your games cannot be opened.</source>
        <translation>保存したゲームを開けません。</translation>
    </message>
    <message>
        <source>Play without saving</source>
        <translation>保存せずに遊ぶ</translation>
    </message>
    <message>
        <source>Past games that are gone from the list: {count}. Your statistics still count them.</source>
        <translation>過去のゲーム{count}件が一覧から消えました。統計には引き続き含まれます。</translation>
    </message>
    <message>
        <source>Your saved games were out of date.</source>
        <translation>保存されていたゲームは古い状態でした。</translation>
    </message>
    <message>
        <source>Some of your settings could not be read. The rest are in use.</source>
        <translation>一部の設定を読み込めませんでした。残りは適用されています。</translation>
    </message>
    <message>
        <source>{path} is incomplete.</source>
        <translation>{path}は不完全です。</translation>
    </message>
    <message>
        <source>These lines of {path} are not understood:</source>
        <translation>{path}の次の行を解釈できません：</translation>
    </message>
    <message>
        <source>Your latest moves or practice may be missing.</source>
        <translation>直近の手や練習の記録は、失われているかもしれません。</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>再び保存できるようになりました。</translation>
    </message>
    <message>
        <source>Your settings cannot be saved just now.</source>
        <translation>現在、設定を保存できません。</translation>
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
        <translation>そのゲームは今プレイ中です。</translation>
    </message>
    <message>
        <source>Play today&apos;s deal?</source>
        <translation>今日の一局で遊びますか？</translation>
    </message>
    <message>
        <source>Play that day&apos;s deal?</source>
        <translation>その日の一局で遊びますか？</translation>
    </message>
    <message>
        <source>Play deal #{number}?</source>
        <translation>ゲーム #{number}で遊びますか？</translation>
    </message>
    <message>
        <source>Play deal #{number} of {rules}?</source>
        <translation>{rules}のゲーム #{number}で遊びますか？</translation>
    </message>
    <message>
        <source>Practise this deal?</source>
        <translation>このゲームで練習しますか？</translation>
    </message>
    <message>
        <source>Open {name}?</source>
        <extracomment>{name} is a file&apos;s name, or such as &quot;Deal #12&quot;.</extracomment>
        <translation>「{name}」を開きますか？</translation>
    </message>
    <message>
        <source>Open the pasted board?</source>
        <translation>貼り付けた盤面を開きますか？</translation>
    </message>
    <message>
        <source>Go on with the saved game, {name}?</source>
        <extracomment>{name} is a name such as &quot;Deal #12&quot;.</extracomment>
        <translation>保存したゲーム「{name}」を続けますか？</translation>
    </message>
    <message>
        <source>It is a game of yours, further on.</source>
        <translation>あなたのゲームの、先まで進んだものです。</translation>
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
        <source>It replaces the game on the table: {name}.</source>
        <extracomment>{name} is such as &quot;Opened board · 12 moves&quot;.</extracomment>
        <translation>テーブル上のゲーム「{name}」と入れ替わります。</translation>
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
        <source>Are these the missing games?</source>
        <translation>これらは記録が失われたゲームですか？</translation>
    </message>
    <message>
        <source>The statistics count some games whose records were lost. Old games that may be among them: {count}.</source>
        <translation>統計には、記録が失われたゲームも含まれています。該当するかもしれない過去のゲーム：{count}件。</translation>
    </message>
    <message>
        <source>The same games</source>
        <translation>同じゲーム</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>別のゲーム</translation>
    </message>
    <message>
        <source>Games from before a reset, not in your statistics: {count}.</source>
        <translation>リセット前のゲーム{count}件は、統計に含まれません。</translation>
    </message>
    <message>
        <source>Imported. Games new to your history: {count}.</source>
        <translation>インポートしました。履歴に追加されたゲームは{count}件です。</translation>
    </message>
    <message>
        <source>↑ It&apos;s safe</source>
        <extracomment>The arrow is the key that gives this answer.</extracomment>
        <translation>↑ 安全</translation>
    </message>
    <message>
        <source>↓ It loses</source>
        <translation>↓ 詰む</translation>
    </message>
    <message>
        <source>It is safe if you can still win after it.</source>
        <translation>その手のあともクリアできるなら「安全」です。</translation>
    </message>
    <message>
        <source>That uses up the last free {rank}. Could you still win?</source>
        <translation>この手で、すぐ使える最後の{rank}がなくなります。まだクリアできるでしょうか？</translation>
    </message>
    <message>
        <source>Safe or not?</source>
        <translation>この手は安全？</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>あきらめる</translation>
    </message>
    <message>
        <source>This move loses.</source>
        <translation>この手は詰みます。</translation>
    </message>
    <message numerus="yes">
        <source>Do it in %n move(s), and keep the game winnable.</source>
        <translation>
            <numerusform>クリアできる状態のまま、%n手で達成してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>The short way</source>
        <extracomment>The name of a kind of drill.</extracomment>
        <translation>近道</translation>
    </message>
    <message>
        <source>Every move counts, also to a foundation. There is none to spare.</source>
        <translation>組札への移動も1手と数えます。余分な手は使えません。</translation>
    </message>
    <message>
        <source>Get the {card} out.</source>
        <translation>{card}を掘り出しましょう。</translation>
    </message>
    <message numerus="yes">
        <source>Uncover it within %n move(s), and keep the game winnable.</source>
        <translation>
            <numerusform>クリアできる状態のまま、%n手以内に出してください。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n move(s) left. Keep the game winnable.</source>
        <translation>
            <numerusform>残り%n手です。クリアできる状態を保ちましょう。</numerusform>
        </translation>
    </message>
    <message>
        <source>This try doesn&apos;t count.</source>
        <translation>今回の挑戦は成績に入りません。</translation>
    </message>
    <message>
        <source>You found the short way!</source>
        <translation>近道を見つけました！</translation>
    </message>
    <message>
        <source>You avoided this trap.</source>
        <translation>この落とし穴を避けられました。</translation>
    </message>
    <message>
        <source>This move is a detour.</source>
        <extracomment>A detour is a way that works, but takes more moves than it needs to.</extracomment>
        <translation>この手は遠回りです。</translation>
    </message>
    <message>
        <source>You avoided this detour.</source>
        <translation>この遠回りを避けられました。</translation>
    </message>
    <message>
        <source>At least 2 extra moves</source>
        <translation>2手以上余分</translation>
    </message>
    <message>
        <source>Out of moves: this one was too slow.</source>
        <translation>手数切れです。この手が遠回りでした。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>あなたの番</translation>
    </message>
    <message>
        <source>Yes, it loses.</source>
        <translation>そのとおり、詰みます。</translation>
    </message>
    <message>
        <source>Sorry, it loses.</source>
        <translation>残念、詰みます。</translation>
    </message>
    <message>
        <source>Yes, it&apos;s safe.</source>
        <translation>そのとおり、安全です。</translation>
    </message>
    <message>
        <source>In fact, it&apos;s safe.</source>
        <translation>実は安全です。</translation>
    </message>
    <message>
        <source>There is no way to win from here.</source>
        <translation>ここからクリアする方法はありません。</translation>
    </message>
    <message>
        <source>You got it out!</source>
        <translation>掘り出せました！</translation>
    </message>
    <message>
        <source>Now the {card} is free, and you can still win.</source>
        <translation>これで{card}が出て、まだクリアできます。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再挑戦</translation>
    </message>
    <message>
        <source>That gets the {card} out, and you can still win.</source>
        <translation>これで{card}を掘り出せて、まだクリアできます。</translation>
    </message>
    <message numerus="yes">
        <source>That sends the {card} up in %n move(s).</source>
        <translation>
            <numerusform>これで{card}が%n手で上がります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Buttons: {names}.</source>
        <extracomment>A screen reader then hears the names of the buttons that Tab leads to.</extracomment>
        <translation>ボタン：{names}。</translation>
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
        <source>Arrow: {move}.</source>
        <extracomment>This and the next two tell a screen reader what is drawn on the table.</extracomment>
        <translation>矢印：{move}。</translation>
    </message>
    <message>
        <source>Stuck: {cards}.</source>
        <translation>動けないカード：{cards}。</translation>
    </message>
    <message>
        <source>Highlighted: {cards}.</source>
        <translation>強調表示：{cards}。</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>The clock has stopped.</source>
        <translation>タイマーは止まっています。</translation>
    </message>
    <message>
        <source>All cards are up</source>
        <extracomment>A headline: every card is on its foundation.</extracomment>
        <translation>すべて組札に上がりました</translation>
    </message>
    <message>
        <source>The daily deal for {day}.</source>
        <translation>{day}の一局です。</translation>
    </message>
    <message>
        <source>Welcome! Every card is face up.</source>
        <translation>ようこそ！カードはすべて表向きです。</translation>
    </message>
    <message>
        <source>hints</source>
        <comment>after “You used”</comment>
        <extracomment>This and the next three end the sentence &quot;You used …&quot;.</extracomment>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>“Can I win?”</source>
        <comment>after “You used”</comment>
        <translation>「まだ勝てる？」</translation>
    </message>
    <message>
        <source>“Undo the mistake”</source>
        <comment>after “You used”</comment>
        <translation>「ミスの前に戻る」</translation>
    </message>
    <message>
        <source>the review</source>
        <comment>after “You used”</comment>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Almost every deal can be won.</source>
        <translation>ほとんどのゲームはクリアできます。</translation>
    </message>
    <message>
        <source>There are no moves left.</source>
        <translation>動かせるカードがもうありません。</translation>
    </message>
    <message>
        <source>The only moves left go round in circles.</source>
        <translation>残っているのは、堂々めぐりの手だけです。</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>手詰まりです</translation>
    </message>
    <message>
        <source>That move loses the game, as it did before.</source>
        <translation>その手は、前回と同じく詰みます。</translation>
    </message>
    <message>
        <source>The same mistake!</source>
        <translation>同じミスです！</translation>
    </message>
    <message>
        <source>This game has ended.</source>
        <translation>このゲームは終了しました。</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>クリア！</translation>
    </message>
    <message>
        <source>Your first win!</source>
        <translation>初クリア！</translation>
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
        <source>You took {time}.</source>
        <translation>タイムは{time}でした。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) in {time}.</source>
        <extracomment>{time} is such as 3:07.</extracomment>
        <translation>
            <numerusform>手数は%n手、タイムは{time}です。</numerusform>
        </translation>
    </message>
    <message>
        <source>See my extra moves</source>
        <translation>余分な手を見る</translation>
    </message>
    <message>
        <source>Par is {par}.</source>
        <translation>パーは{par}です。</translation>
    </message>
    <message>
        <source>A very good win takes {par}: we call that par.</source>
        <extracomment>As in golf, par is the number of moves in a very good win.</extracomment>
        <translation>とても上手に解くと{par}手です。これを「パー」と呼びます。</translation>
    </message>
    <message>
        <source>A win without help earns more stars. You used {help}.</source>
        <extracomment>{help} lists one or more of the names above, such as &quot;hints&quot;.</extracomment>
        <translation>手助けなしでクリアすると星が増えます。今回は{help}を使いました。</translation>
    </message>
    <message>
        <source>A win without help earns more stars. You had help with this deal before.</source>
        <translation>手助けなしでクリアすると星が増えます。このゲームでは以前に手助けを使いました。</translation>
    </message>
    <message numerus="yes">
        <source>The third star takes %n move(s) fewer.</source>
        <translation>
            <numerusform>あと%n手減らすと星3つです。</numerusform>
        </translation>
    </message>
    <message>
        <source>The third star takes fewer moves.</source>
        <translation>手数を減らすと星3つです。</translation>
    </message>
    <message>
        <source>That is your best time!</source>
        <translation>ベストタイムです！</translation>
    </message>
    <message>
        <source>That is your best on this deal!</source>
        <translation>このゲームの自己ベストです！</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row!</source>
        <extracomment>Days in a row on which the daily deal was won.</extracomment>
        <translation>
            <numerusform>これで%n日連続です！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n win(s) in a row!</source>
        <translation>
            <numerusform>これで%n連勝です！</numerusform>
        </translation>
    </message>
    <message>
        <source>That used up the last free {rank}. The {card} may still need one.</source>
        <translation>すぐ使える最後の{rank}がなくなりました。{card}の置き場所に、まだ必要かもしれません。</translation>
    </message>
    <message numerus="yes">
        <source>Your best on this deal is %n move(s).</source>
        <translation>
            <numerusform>このゲームの自己ベストは%n手です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every card can go up now.</source>
        <translation>あとはすべて上げられます。</translation>
    </message>
    <message>
        <source>This is practice: it doesn&apos;t count.</source>
        <translation>練習なので、成績には入りません。</translation>
    </message>
    <message>
        <source>Tip: point at a card. The cards that it could move onto light up.</source>
        <translation>コツ：カードにポインターを合わせると、置き場所になるカードが光ります。</translation>
    </message>
    <message>
        <source>Tip: press a rank&apos;s key, and then Enter, to move a card.</source>
        <translation>コツ：数字のキー、Enterの順に押すとカードを動かせます。</translation>
    </message>
    <message>
        <source>Can you beat that?</source>
        <translation>この記録を超えられますか？</translation>
    </message>
    <message numerus="yes">
        <source>Your friend earned %n star(s).</source>
        <translation>
            <numerusform>友だちは星を%n個獲得しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>A challenge!</source>
        <translation>挑戦状です！</translation>
    </message>
    <message>
        <source>Find the way to win. Take care: a tempting move loses.</source>
        <translation>勝ち筋を見つけましょう。つい選びたくなる手で詰むので、ご注意ください。</translation>
    </message>
    <message>
        <source>{chapter}, {number} of {count}.</source>
        <translation>{chapter}（{number}/{count}）。</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>開始局面です。</translation>
    </message>
    <message>
        <source>Asking the coach counts as help.</source>
        <translation>コーチに聞くと「手助けあり」になります。</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>この手で進む</translation>
    </message>
    <message>
        <source>Play step {number}</source>
        <translation>手順{number}を進める</translation>
    </message>
    <message>
        <source>No earlier point was found from which you can win.</source>
        <translation>さかのぼっても、クリアできる局面は見つかりませんでした。</translation>
    </message>
    <message>
        <source>No need to go back: you can still win.</source>
        <translation>戻らなくても、まだクリアできます。</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s). You can win from here.</source>
        <translation>
            <numerusform>%n手戻りました。ここからならクリアできます。</numerusform>
        </translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>どこで間違えた？</translation>
    </message>
    <message>
        <source>Finish this game or today&apos;s deal first.</source>
        <translation>先にこのゲームか今日の一局を終えてください。</translation>
    </message>
    <message>
        <source>Won: {score}</source>
        <extracomment>{score} is such as &quot;3:07 · 71 moves&quot;. Keep a colon just before it: a friend&apos;s game finds the figures by that colon.</extracomment>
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
        <translation>結果をコピーしました。友だちが貼り付けると、同じゲームで遊べます。</translation>
    </message>
    <message>
        <source>The review shows which moves are safe, so it counts as help.</source>
        <translation>振り返りでは安全な手がわかるため、「手助けあり」になります。</translation>
    </message>
    <message>
        <source>Review this game now?</source>
        <translation>今このゲームを振り返りますか？</translation>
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
        <source>Review</source>
        <comment>a noun: the title above a game&apos;s review</comment>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解答</translation>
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
        <source>An AI model made the translations. No native speaker has checked them.</source>
        <translation>翻訳はAIモデルによるもので、ネイティブスピーカーの確認は受けていません。</translation>
    </message>
    <message>
        <source>Your games stay on this device. Nothing is ever sent.</source>
        <translation>ゲームの記録はこの端末にだけ保存され、外部には一切送信されません。</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>バージョン {version}</translation>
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
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Daily streak</source>
        <extracomment>Days in a row whose deal was won on the day.</extracomment>
        <translation>連続クリア日数</translation>
    </message>
    <message>
        <source>You won every day of this month!</source>
        <translation>今月は毎日クリアしました！</translation>
    </message>
    <message>
        <source>Won this month: {won} of {days}</source>
        <translation>今月のクリア：{days}日中{won}日</translation>
    </message>
    <message>
        <source>Daily calendar</source>
        <translation>日替わりカレンダー</translation>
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
        <source>Play today’s deal</source>
        <translation>今日の一局で遊ぶ</translation>
    </message>
    <message>
        <source>Play this deal</source>
        <translation>この日の一局で遊ぶ</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Moves over par</source>
        <translation>パーとの手数差</translation>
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
        <source>Undo and redo, as far as you like.</source>
        <translation>何手でも元に戻したり、やり直したりできます。</translation>
    </message>
    <message>
        <source>Move a free card.</source>
        <translation>いちばん手前のカードを動かします。</translation>
    </message>
    <message>
        <source>Click or tap</source>
        <translation>クリック／タップ</translation>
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
        <source>To win, stack each suit from Ace to King.</source>
        <translation>マークごとにAからKまで積めばクリアです。</translation>
    </message>
    <message>
        <source>Each suit has its own pile, its foundation. Drag the {card} there.</source>
        <translation>積む場所はマークごとにあり、「組札」と呼びます。{card}をそこへドラッグしましょう。</translation>
    </message>
    <message>
        <source>A card can go on any card that is one higher.</source>
        <translation>カードは、数字が1つ大きいカードに重ねられます。</translation>
    </message>
    <message>
        <source>Colour and suit don&apos;t matter. Drag the {card} onto the {target}.</source>
        <translation>色やマークは関係ありません。{card}を{target}へドラッグしましょう。</translation>
    </message>
    <message>
        <source>Now the {card} is free: nothing covers it.</source>
        <translation>{card}がいちばん手前に出て、動かせるようになりました。</translation>
    </message>
    <message>
        <source>Cards move one at a time, never as a run.</source>
        <translation>動かせるのは1枚ずつです。まとめては動かせません。</translation>
    </message>
    <message>
        <source>To dig out the {ace}, first move the {card}.</source>
        <translation>{ace}を掘り出すには、まず{card}を動かしましょう。</translation>
    </message>
    <message>
        <source>Good.</source>
        <translation>いいですね。</translation>
    </message>
    <message>
        <source>You dug it out!</source>
        <translation>掘り出せました！</translation>
    </message>
    <message>
        <source>Send the {card} to its foundation.</source>
        <translation>{card}を組札に上げましょう。</translation>
    </message>
    <message>
        <source>An empty column stays empty.</source>
        <translation>空いた列は、空いたままです。</translation>
    </message>
    <message>
        <source>Not even a King may move in.</source>
        <translation>Kも置けません。</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>a button: leave the lesson</comment>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>That move is fine too, but follow the arrow for now.</source>
        <translation>その手でも大丈夫ですが、今は矢印のとおりに動かしましょう。</translation>
    </message>
    <message>
        <source>Your turn: get the {card} to its foundation.</source>
        <translation>あなたの番です。{card}を組札に上げましょう。</translation>
    </message>
    <message>
        <source>Not that one: find a place for the {card}.</source>
        <translation>それではなく、{card}の置き場所を探しましょう。</translation>
    </message>
    <message>
        <source>The best habit: dig out low cards first.</source>
        <translation>いちばんの定石：小さいカードから掘り出しましょう。</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>おまかせ</translation>
    </message>
    <message>
        <source>The {card} went to its foundation by itself, since no card needs it.</source>
        <translation>{card}はどのカードにも必要ないので、自動で組札に上がりました。</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>a button: go on</comment>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Now move the {card}. A double-click does it too.</source>
        <translation>次は{card}を動かしましょう。ダブルクリックでも動きます。</translation>
    </message>
    <message>
        <source>“Hint” shows a good move.</source>
        <translation>「ヒント」で良い手がわかります。</translation>
    </message>
    <message>
        <source>“Can I win?” says if it&apos;s too late.</source>
        <translation>「まだ勝てる？」で手遅れかどうかがわかります。</translation>
    </message>
    <message>
        <source>You&apos;re ready!</source>
        <translation>準備完了です！</translation>
    </message>
    <message>
        <source>Send a card up, or else to a good column.</source>
        <translation>カードを組札へ、上げられなければ良い列へ動かします。</translation>
    </message>
    <message>
        <source>Pick up a free card, then choose where it goes.</source>
        <translation>いちばん手前のカードを持ち、置き場所を選びます。</translation>
    </message>
    <message>
        <source>Double-click a foundation</source>
        <translation>組札をダブルクリック</translation>
    </message>
    <message>
        <source>Send up that suit as far as it goes.</source>
        <translation>そのマークを上げられるだけ上げます。</translation>
    </message>
    <message>
        <source>Point at a card</source>
        <translation>ポインターを合わせる</translation>
    </message>
    <message>
        <source>See the cards that it could move onto.</source>
        <translation>置き場所になるカードがわかります。</translation>
    </message>
    <message>
        <source>Point at a foundation</source>
        <translation>組札にポインターを合わせる</translation>
    </message>
    <message>
        <source>See the card that it waits for.</source>
        <translation>次に必要なカードがわかります。</translation>
    </message>
    <message>
        <source>Peek at a covered card.</source>
        <translation>下にあるカードをのぞきます。</translation>
    </message>
    <message>
        <source>Pick up a card by its rank, from Ace to King. Press again for another.</source>
        <translation>AからKの数字でカードを持ちます。もう一度押すと別のカードになります。</translation>
    </message>
    <message>
        <source>Choose a card.</source>
        <translation>カードを選びます。</translation>
    </message>
    <message>
        <source>Jump to the next place that it can go.</source>
        <translation>次の置き場所へ移ります。</translation>
    </message>
    <message>
        <source>Pick it up or put it down. On a foundation, send up that suit.</source>
        <translation>カードを持つか置きます。組札では、そのマークを上げます。</translation>
    </message>
    <message>
        <source>Put the card back.</source>
        <translation>カードを元の場所に戻します。</translation>
    </message>
    <message>
        <source>Send up every card that no other can need.</source>
        <translation>ほかのカードに必要とされないカードを、すべて上げます。</translation>
    </message>
    <message>
        <source>Get a hint. Press again to see the plan behind it.</source>
        <translation>ヒントを表示します。もう一度押すと、その先の手順がわかります。</translation>
    </message>
    <message>
        <source>Open the menu. Keyboard shortcuts lists every key.</source>
        <translation>メニューを開きます。すべてのキーは「キーボードショートカット」で確認できます。</translation>
    </message>
    <message>
        <source>A computer player wins {habits} of Baker&apos;s Dozen deals with these habits, and no undo. With only the four tips, it wins {tips}.</source>
        <extracomment>{habits} and {tips} are percentages.</extracomment>
        <translation>コンピューターがこの定石どおりに「元に戻す」なしで遊ぶと、ベーカーズ・ダズンの勝率は{habits}です。4つのコツだけでは{tips}です。</translation>
    </message>
    <message>
        <source>Most games are lost in one of these ways.</source>
        <translation>負けの多くは、このどれかのパターンです。</translation>
    </message>
    <message>
        <source>Rules</source>
        <comment>a tab</comment>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Habits</source>
        <comment>a tab: what to do</comment>
        <translation>定石</translation>
    </message>
    <message>
        <source>Tips</source>
        <comment>a tab: advice on how to win</comment>
        <translation>コツ</translation>
    </message>
    <message>
        <source>Traps</source>
        <comment>a tab: ways to lose</comment>
        <translation>落とし穴</translation>
    </message>
    <message>
        <source>Controls</source>
        <comment>a tab: the mouse and the keys</comment>
        <translation>操作</translation>
    </message>
    <message>
        <source>Learn in a minute</source>
        <translation>1分でわかる遊び方</translation>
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
        <source>How it differs from Baker&apos;s Dozen</source>
        <translation>ベーカーズ・ダズンとの違い</translation>
    </message>
    <message>
        <source>The same as in Baker&apos;s Dozen</source>
        <translation>ベーカーズ・ダズンと同じ点</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>as in golf: the moves in a short win</comment>
        <translation>パー</translation>
    </message>
    <message>
        <source>The Kings</source>
        <translation>キング（K）</translation>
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
        <source>Send every card up to the foundations: four piles, one for each suit. Each starts with its Ace and ends with its King.</source>
        <translation>すべてのカードを組札に上げましょう。組札はマークごとに4つあり、AからKまで順に積みます。</translation>
    </message>
    <message>
        <source>A card is free when nothing covers it. Move one free card at a time, onto a card that is one higher. Any suit will do.</source>
        <translation>動かせるのは、列のいちばん手前のカードです。1枚ずつ、数字が1つ大きいカードに重ねます。マークは問いません。</translation>
    </message>
    <message>
        <source>What moves where</source>
        <translation>動かし方</translation>
    </message>
    <message numerus="yes">
        <source>You start with %n Ace(s) already up.</source>
        <translation>
            <numerusform>Aが%n枚、組札に上がった状態で始まります。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are {columns} columns of {cards} cards, all face up. Nothing is hidden.</source>
        <translation>{cards}枚ずつ{columns}列に、すべて表向きで配ります。伏せたカードはありません。</translation>
    </message>
    <message>
        <source>A King cannot move onto any card.</source>
        <translation>Kは、どのカードにも重ねられません。</translation>
    </message>
    <message>
        <source>So Kings start at the back, out of your way.</source>
        <translation>そのため、Kはじゃまにならないよう、列のいちばん奥に置かれます。</translation>
    </message>
    <message>
        <source>Kings stay where they are dealt, even in your way.</source>
        <translation>Kは、じゃまな場所でも配られたままです。</translation>
    </message>
    <message>
        <source>Only a King can move into an empty column.</source>
        <translation>空き列に置けるのはKだけです。</translation>
    </message>
    <message>
        <source>Any free card can move into an empty column.</source>
        <translation>空き列には、いちばん手前のカードならどれでも置けます。</translation>
    </message>
    <message>
        <source>An empty column stays empty. No card can move into it.</source>
        <translation>空いた列は、空いたままです。どのカードも置けません。</translation>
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
        <translation>ゲーム</translation>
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
        <source>Sorted by {column}, lowest first</source>
        <extracomment>{column} is a heading, such as &quot;Date&quot;.</extracomment>
        <translation>{column}の昇順</translation>
    </message>
    <message>
        <source>Sorted by {column}, highest first</source>
        <translation>{column}の降順</translation>
    </message>
    <message>
        <source>Sort by</source>
        <extracomment>A button that opens a list of columns.</extracomment>
        <translation>並べ替え</translation>
    </message>
    <message>
        <source>Reverse the order</source>
        <translation>逆順にする</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>過去のゲーム</translation>
    </message>
    <message>
        <source>Each game you finish will be here, to review or play again.</source>
        <translation>終えたゲームがここに並び、振り返ったり、もう一度遊んだりできます。</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度遊ぶ</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a button or menu item: go through a game&apos;s moves</comment>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>The moves of that game are damaged.</source>
        <translation>そのゲームの手順の記録は破損しています。</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>クリア（手助けあり）</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>Follows the number of a day&apos;s deal, in a narrow column.</extracomment>
        <translation>日替わり</translation>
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
        <translation>クリアできるゲームだけを配る</translation>
    </message>
    <message>
        <source>One click or tap moves a card</source>
        <translation>1回のクリックやタップでカードを動かす</translation>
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
        <source>Animation</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>a tab of Preferences: how the game plays</comment>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Appearance</source>
        <comment>a tab of Preferences: how the game looks</comment>
        <translation>外観</translation>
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
        <translation>くっきり</translation>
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
        <source>Automatic</source>
        <comment>the layout that gives the largest cards</comment>
        <extracomment>This and the next two are captions of small pictures: about 11 letters fit.</extracomment>
        <translation>自動</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>1段</translation>
    </message>
    <message>
        <source>Two rows</source>
        <translation>2段</translation>
    </message>
    <message>
        <source>On the left</source>
        <extracomment>The side of the table on which the foundations lie.</extracomment>
        <translation>左側</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>右側</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>light or dark, as the system is</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>組札</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>a setting: the colour of the felt</comment>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Layout</source>
        <comment>a setting: where the piles of cards lie</comment>
        <translation>配置</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a setting: light or dark colours</comment>
        <translation>ウィンドウ</translation>
    </message>
    <message>
        <source>Cards go up by themselves when it is safe</source>
        <translation>安全なカードは自動で上げる</translation>
    </message>
    <message>
        <source>Warn me of</source>
        <comment>a setting, followed by an option such as “Risky moves”</comment>
        <translation>警告</translation>
    </message>
    <message>
        <source>Nothing</source>
        <comment>an option of “Warn me of”</comment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Risky moves, in my first games</source>
        <extracomment>This and the next three are options of &quot;Warn me of&quot;.</extracomment>
        <translation>危ない手（慣れるまで）</translation>
    </message>
    <message>
        <source>Risky moves</source>
        <translation>危ない手</translation>
    </message>
    <message>
        <source>A lost game (counts as help)</source>
        <translation>詰み（手助けありになります）</translation>
    </message>
    <message>
        <source>Risky moves and a lost game (counts as help)</source>
        <translation>危ない手と詰み（手助けありになります）</translation>
    </message>
    <message>
        <source>Light up</source>
        <comment>a setting: which cards are highlighted</comment>
        <translation>光らせる</translation>
    </message>
    <message>
        <source>Where a card can go, after a moment</source>
        <extracomment>This and the next three are options of &quot;Light up&quot;.</extracomment>
        <translation>置き場所（少し待ってから）</translation>
    </message>
    <message>
        <source>Where a card can go, at once</source>
        <translation>置き場所（すぐに）</translation>
    </message>
    <message>
        <source>The next cards to go up</source>
        <translation>次に上げるカード</translation>
    </message>
    <message>
        <source>The next cards, and where a card can go</source>
        <translation>次に上げるカードと置き場所</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>a setting: which figures the bar shows</comment>
        <translation>表示</translation>
    </message>
    <message>
        <source>The clock and my moves</source>
        <translation>タイムと手数</translation>
    </message>
    <message>
        <source>Only the clock</source>
        <translation>タイムだけ</translation>
    </message>
    <message>
        <source>Only my moves</source>
        <translation>手数だけ</translation>
    </message>
    <message>
        <source>No clock or moves</source>
        <translation>どちらも表示しない</translation>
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
        <source>Choose a game</source>
        <translation>ゲームを選ぶ</translation>
    </message>
    <message>
        <source>Deal number or date</source>
        <translation>ゲーム番号または日付</translation>
    </message>
    <message>
        <source>Type a deal&apos;s number, or a date such as {day}.</source>
        <translation>ゲーム番号か、{day}のような日付を入力してください。</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>ルールを選ぶ</translation>
    </message>
    <message>
        <source>You are playing {rules}.</source>
        <translation>今のルールは{rules}です。</translation>
    </message>
    <message>
        <source>Each rule set has its own statistics.</source>
        <translation>統計はルールごとに記録されます。</translation>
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
        <source>Double-click an action to give it another key.</source>
        <translation>操作をダブルクリックすると、キーを変更できます。</translation>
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
        <source>Pick up a card by its rank</source>
        <extracomment>A row that opens to show the keys of the thirteen ranks.</extracomment>
        <translation>数字でカードを持つ</translation>
    </message>
    <message>
        <source>Change key</source>
        <translation>キーを変更</translation>
    </message>
    <message>
        <source>More</source>
        <comment>a button that opens a menu</comment>
        <translation>その他</translation>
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
        <source>Usual keys</source>
        <translation>標準のキーに戻す</translation>
    </message>
    <message>
        <source>Reset all</source>
        <comment>a button: give every action its usual keys</comment>
        <translation>すべてリセット</translation>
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
        <source>no key</source>
        <translation>キーなし</translation>
    </message>
    <message>
        <source>The keys that you chose will be forgotten.</source>
        <translation>変更したキーの設定は消えます。</translation>
    </message>
    <message>
        <source>Go back to the usual keys?</source>
        <translation>標準のキーに戻しますか？</translation>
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
        <translation>手助けなしのクリア：{count}回</translation>
    </message>
    <message>
        <source>The statistics could not be reset.</source>
        <translation>統計をリセットできませんでした。</translation>
    </message>
    <message>
        <source>My data</source>
        <translation>データ管理</translation>
    </message>
    <message numerus="yes">
        <source>It’s too soon to tell. Finish %n more game(s) to find out.</source>
        <translation>
            <numerusform>まだ判断できません。あと%nゲーム終えるとわかります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Am I getting better?</source>
        <translation>上達している？</translation>
    </message>
    <message>
        <source>Your last {count} games, and the {count} before</source>
        <extracomment>Follows &quot;Am I getting better?&quot;. The count is from 5 to 20.</extracomment>
        <translation>直近の{count}ゲームと、その前の{count}ゲーム</translation>
    </message>
    <message>
        <source>Won at the first try</source>
        <translation>一発クリア</translation>
    </message>
    <message>
        <source>With no undo, restart or help</source>
        <translation>「元に戻す」「最初から」や手助けなし</translation>
    </message>
    <message>
        <source>Losing moves per game</source>
        <translation>1ゲームあたりの詰む手</translation>
    </message>
    <message>
        <source>What catches you most: {pattern}</source>
        <extracomment>{pattern} is the name of a kind of mistake, such as &quot;Buried key&quot;.</extracomment>
        <translation>いちばん多い落とし穴：{pattern}</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>これを練習</translation>
    </message>
    <message>
        <source>Five quick positions from real games will sharpen your eye.</source>
        <translation>実戦から選んだ5つの局面で、手軽に読みを鍛えましょう。</translation>
    </message>
    <message>
        <source>Start practising</source>
        <translation>練習を始める</translation>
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
        <translation>この操作は取り消せません。過去のゲームと日替わりカレンダーは残ります。</translation>
    </message>
    <message>
        <source>Marked: {move}, {pile}.</source>
        <extracomment>A screen reader says which move Enter would play: &quot;Marked: 7 of Hearts onto 8 of Clubs, Column 3.&quot;</extracomment>
        <translation>選択中：{move}、{pile}。</translation>
    </message>
    <message>
        <source>{name}, highlighted</source>
        <extracomment>A card or an empty column that the coach has outlined.</extracomment>
        <translation>{name}、強調表示</translation>
    </message>
    <message numerus="yes">
        <source>{pile}, under %n card(s)</source>
        <translation>
            <numerusform>{pile}、上に%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>{pile}, free</source>
        <extracomment>Where a card lies: &quot;Column 3, free&quot;. Nothing covers it.</extracomment>
        <translation>{pile}、いちばん手前</translation>
    </message>
    <message>
        <source>It moves onto one of these cards.</source>
        <extracomment>A screen reader then hears the four cards that are one rank higher, and where each lies.</extracomment>
        <translation>次のカードのどれかに重ねられます。</translation>
    </message>
    <message>
        <source>{pile}. Highlighted: {cards}</source>
        <extracomment>{pile} names a column and its cards; {cards} lists those that the coach has outlined.</extracomment>
        <translation>{pile}。強調表示：{cards}</translation>
    </message>
    <message>
        <source>{pile}. Stuck: {cards}</source>
        <extracomment>{cards} lists the cards of that column that can never move again.</extracomment>
        <translation>{pile}。動けないカード：{cards}</translation>
    </message>
    <message>
        <source>{pile}. Moved last: {card}</source>
        <extracomment>{card} is the card that the latest move put on that pile.</extracomment>
        <translation>{pile}。直前に動いたカード：{card}</translation>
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
        <source>No card of that rank can move.</source>
        <translation>その数字に動かせるカードはありません。</translation>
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
        <source>Why is it lost?</source>
        <translation>なぜ詰んだ？</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>解答を見る</translation>
    </message>
    <message>
        <source>Aces</source>
        <extracomment>This and the next twelve name the keys that pick up a card of one rank.</extracomment>
        <translation>エース（A）</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>2のカード</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>3のカード</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>4のカード</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>5のカード</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>6のカード</translation>
    </message>
    <message>
        <source>Sevens</source>
        <translation>7のカード</translation>
    </message>
    <message>
        <source>Eights</source>
        <translation>8のカード</translation>
    </message>
    <message>
        <source>Nines</source>
        <translation>9のカード</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>10のカード</translation>
    </message>
    <message>
        <source>Jacks</source>
        <translation>ジャック（J）</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>クイーン（Q）</translation>
    </message>
    <message>
        <source>Kings</source>
        <translation>キング（K）</translation>
    </message>
    <message>
        <source>Go to the first move</source>
        <translation>最初の手へ</translation>
    </message>
    <message>
        <source>Go to the last move</source>
        <translation>最後の手へ</translation>
    </message>
    <message>
        <source>Mark this position</source>
        <translation>この局面に印を付ける</translation>
    </message>
    <message>
        <source>Return to the marked position</source>
        <translation>印を付けた局面に戻る</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>カレンダー</translation>
    </message>
    <message>
        <source>Practice</source>
        <comment>a button: start a round of drills</comment>
        <translation>練習</translation>
    </message>
    <message>
        <source>Undo the mistake</source>
        <extracomment>A button: undo to the last position from which the game can be won.</extracomment>
        <translation>ミスの前に戻る</translation>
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
        <source>Paste a position or result</source>
        <translation>局面や結果を貼り付け</translation>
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
        <source>View</source>
        <comment>a menu</comment>
        <translation>表示</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a menu</comment>
        <translation>ウィンドウ</translation>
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
        <source>Step back</source>
        <extracomment>Go back by one move.</extracomment>
        <translation>1手戻る</translation>
    </message>
    <message>
        <source>Step on</source>
        <extracomment>Go forward by one move.</extracomment>
        <translation>1手進む</translation>
    </message>
    <message>
        <source>Watch par</source>
        <translation>パーの手順</translation>
    </message>
    <message>
        <source>You can still win from here.</source>
        <translation>ここからなら、まだクリアできます。</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>次のミス</translation>
    </message>
    <message>
        <source>Move {number}: {move}.</source>
        <extracomment>{move} is such as &quot;8♥ onto 9♣&quot;.</extracomment>
        <translation>{number}手目：{move}。</translation>
    </message>
    <message>
        <source>Move any card to see what would have happened.</source>
        <translation>カードを動かすと、どうなっていたか試せます。</translation>
    </message>
    <message>
        <source>This game could not be won from the start.</source>
        <translation>このゲームは最初からクリア不可能でした。</translation>
    </message>
    <message>
        <source>This move loses, but you took it back.</source>
        <translation>この手は詰みますが、あなたは取り消しました。</translation>
    </message>
    <message>
        <source>Your last move lost the game.</source>
        <translation>最後の手で詰みました。</translation>
    </message>
    <message numerus="yes">
        <source>Back %n move(s): this one lost the game.</source>
        <extracomment>The cards have just been wound back. &quot;This one&quot; is a move, shown by a red arrow.</extracomment>
        <translation>
            <numerusform>%n手戻りました。この手で詰みました。</numerusform>
        </translation>
    </message>
    <message>
        <source>No wasted move found</source>
        <translation>余分な手は見つかりませんでした</translation>
    </message>
    <message numerus="yes">
        <source>%n extra move(s) in all</source>
        <translation>
            <numerusform>余分な手は合計%n手</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n move(s).</source>
        <translation>
            <numerusform>あなたは%n手でした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We found a win in %n move(s).</source>
        <translation>
            <numerusform>%n手でクリアする手順が見つかりました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We found a win in %n move(s): that beats par!</source>
        <translation>
            <numerusform>%n手でクリアする手順が見つかりました。アンダーパーです！</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a button: leave the review</comment>
        <translation>完了</translation>
    </message>
    <message>
        <source>Speed: slow</source>
        <translation>速さ：遅い</translation>
    </message>
    <message>
        <source>Speed: normal</source>
        <translation>速さ：普通</translation>
    </message>
    <message>
        <source>Speed: fast</source>
        <translation>速さ：速い</translation>
    </message>
    <message>
        <source>And that is a win.</source>
        <translation>これでクリアです。</translation>
    </message>
    <message>
        <source>You played this move.</source>
        <translation>あなたが選んだ手です。</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>次の手</translation>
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
        <extracomment>Also a button of the bar, so keep it short.</extracomment>
        <translation>まだ勝てる？</translation>
    </message>
    <message>
        <source>Par is the number of moves in a very good win. It can be beaten.</source>
        <translation>パーは、とても上手に解いたときの手数です。それより短く解けることもあります。</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>the number of a move in a game</comment>
        <translation>手数</translation>
    </message>
    <message numerus="yes">
        <source>It cost %n extra move(s).</source>
        <translation>
            <numerusform>%n手余分にかかりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Some of the data cannot be read</source>
        <translation>一部のデータを読み込めません</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>正解！</translation>
    </message>
    <message>
        <source>Start this puzzle?</source>
        <translation>このパズルを始めますか？</translation>
    </message>
    <message>
        <source>Solved at the first try</source>
        <translation>一発で正解</translation>
    </message>
    <message>
        <source>Solved later</source>
        <translation>再挑戦で正解</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>手助けありで正解</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Small endgames. In each, a tempting move loses.</source>
        <translation>終盤の小さな問題です。どれにも、つい選びたくなる「詰む手」があります。</translation>
    </message>
    <message>
        <source>Solved</source>
        <comment>of puzzles</comment>
        <translation>正解数</translation>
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
        <source>Play puzzle {number}</source>
        <translation>パズル{number}に挑戦</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>パズル{number}</translation>
    </message>
    <message>
        <source>That frees the {card}.</source>
        <translation>これで{card}が出ます。</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low} under it.</source>
        <translation>{card}は、その下の{low}より先には上げられません。</translation>
    </message>
    <message>
        <source>The {card} cannot go up before the {low}, which lies under the {cover}.</source>
        <translation>{card}を上げるには、先に{cover}の下の{low}を上げる必要があります。</translation>
    </message>
    <message>
        <source>The {card} lies under the {cover}.</source>
        <translation>{card}は{cover}の下にあります。</translation>
    </message>
    <message>
        <source>If the {card} goes up, the {other} cannot move onto it.</source>
        <translation>{card}を上げると、そこに{other}を重ねられません。</translation>
    </message>
    <message>
        <source>The {card} could use an empty column, but each holds a stuck card.</source>
        <translation>{card}は空き列になら置けますが、どの列にも動けないカードがあります。</translation>
    </message>
    <message>
        <source>The {card} is a King, so it cannot move onto a card.</source>
        <translation>{card}はKなので、ほかのカードには重ねられません。</translation>
    </message>
    <message>
        <source>The {card} needs a free {rank}. All that are left lie under {covers}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King. {covers} lists 1 to 4 cards.</extracomment>
        <translation>{card}を動かすには{rank}が必要ですが、残りはすべて{covers}の下です。</translation>
    </message>
    <message>
        <source>The {card} needs a free {rank}, but it covers every one that is left.</source>
        <translation>{card}を動かすには{rank}が必要ですが、残りはすべて自分の下にあります。</translation>
    </message>
    <message>
        <source>The {card} needs a free {rank}. All that it could reach lie under {covers}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King. {covers} lists 1 to 3 cards.</extracomment>
        <translation>{card}を動かすには{rank}が必要ですが、自分の下にあるもの以外は{covers}の下です。</translation>
    </message>
    <message>
        <source>Any other {rank} lies under {covers}.</source>
        <translation>ほかの{rank}は、すべて{covers}の下です。</translation>
    </message>
    <message>
        <source>The {card} could move onto the {parent}, but would then block it.</source>
        <translation>{card}は{parent}に重ねられますが、今度はそれをふさいでしまいます。</translation>
    </message>
    <message>
        <source>{cards} each need a free {rank}. Until a stuck card moves, only {parents} can be reached.</source>
        <extracomment>{cards} lists 2 to 4 cards, and {parents} fewer than that.</extracomment>
        <translation>{cards}にはそれぞれ{rank}が必要です。動けないカードをどかすまで、使えるのは{parents}だけです。</translation>
    </message>
    <message>
        <source>Dig out low cards</source>
        <translation>小さいカードを掘り出す</translation>
    </message>
    <message>
        <source>Move cards off lower cards, not over them: the lower those are, the more it matters.</source>
        <translation>より小さいカードの上には重ねず、上からどかしましょう。下の数字が小さいほど大切です。</translation>
    </message>
    <message>
        <source>Keep a way out</source>
        <translation>逃げ道を残す</translation>
    </message>
    <message>
        <source>Every card that lies over a lower one needs a place to go: keep one free, or just one move from free.</source>
        <translation>より小さいカードの上にあるカードには、置き場所が必要です。すぐ使えるか、あと1手で使える場所を残しましょう。</translation>
    </message>
    <message>
        <source>Leave the last card</source>
        <translation>最後の1枚は動かさない</translation>
    </message>
    <message>
        <source>Leave a column&apos;s last card where it is until it goes up.</source>
        <translation>列の最後の1枚は、組札に上げるまでそのままにしましょう。</translation>
    </message>
    <message>
        <source>Mind your own suit</source>
        <translation>同じマークに注意</translation>
    </message>
    <message>
        <source>Keep a card off any column that holds a lower card of its own suit.</source>
        <translation>同じマークのより小さいカードがある列には、重ねないようにしましょう。</translation>
    </message>
    <message>
        <source>Free the next card</source>
        <translation>次の1枚を出す</translation>
    </message>
    <message>
        <source>Look for a move that frees a card that can go up.</source>
        <translation>組札に上げられるカードが出てくる手を探しましょう。</translation>
    </message>
    <message>
        <source>The {card} took an empty column.</source>
        <translation>{card}が空き列を埋めました。</translation>
    </message>
    <message>
        <source>The {card} went up, so no card can move onto it.</source>
        <translation>{card}を上げたので、もうそこには重ねられません。</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}.</source>
        <translation>{card}が{parent}をふさぎました。</translation>
    </message>
    <message>
        <source>The {card} went up, and it was the last free {rank}.</source>
        <translation>{card}を上げましたが、それがすぐ使える最後の{rank}でした。</translation>
    </message>
    <message>
        <source>The {card} covered the {parent}, the last free {rank}.</source>
        <translation>{card}が、すぐ使える最後の{rank}だった{parent}をふさぎました。</translation>
    </message>
    <message>
        <source>Some of these cards can move, but they can never all get clear. We tried every order.</source>
        <translation>この中には動かせるカードもありますが、全部をどかすことはできません。すべての順番を試しました。</translation>
    </message>
    <message>
        <source>Some cards can still move, so let&apos;s try: {moves}.</source>
        <extracomment>{moves} lists one to seven moves, each such as &quot;8♥ onto 9♣&quot;.</extracomment>
        <translation>まだ動かせるカードがあるので、試してみましょう：{moves}。</translation>
    </message>
    <message>
        <source>We tried every other way too, and each gets stuck.</source>
        <translation>ほかの手順もすべて試しましたが、どれも手詰まりになります。</translation>
    </message>
    <message>
        <source>You need the {low}, but the {card} is in the way.</source>
        <translation>{low}が必要ですが、{card}がじゃまをしています。</translation>
    </message>
    <message>
        <source>So the {card} traps the {low} for good.</source>
        <translation>そのため、{low}は{card}の下から二度と出せません。</translation>
    </message>
    <message>
        <source>These cards all wait for one another. So the {card} traps the {low} for good.</source>
        <translation>これらのカードは、互いに動くのを待っています。そのため、{low}は{card}の下から二度と出せません。</translation>
    </message>
    <message>
        <source>Up too soon</source>
        <translation>上げ急ぎ</translation>
    </message>
    <message>
        <source>A card goes up while another still needs to move onto it.</source>
        <translation>ほかのカードの置き場所にまだ必要なカードを、上げてしまう形です。</translation>
    </message>
    <message>
        <source>Before the last free card of a rank goes up, check that no card still needs it.</source>
        <translation>同じ数字ですぐ使える最後の1枚は、もう必要ないか確かめてから上げましょう。</translation>
    </message>
    <message>
        <source>Own-suit trap</source>
        <translation>身内ふさぎ</translation>
    </message>
    <message>
        <source>A card lies over a lower card of its own suit, with nowhere left to move.</source>
        <translation>同じマークのより小さいカードの上で、行き場をなくす形です。</translation>
    </message>
    <message>
        <source>Keep a way out for any card that lies over a lower card of its own suit.</source>
        <translation>同じマークのより小さいカードの上にあるカードには、逃げ道を残しましょう。</translation>
    </message>
    <message>
        <source>Musical chairs</source>
        <extracomment>The party game in which there is one seat too few.</extracomment>
        <translation>いす取りゲーム</translation>
    </message>
    <message>
        <source>Two cards need the last free place, and only one can have it.</source>
        <translation>最後の置き場所を2枚が必要とし、1枚しか入れない形です。</translation>
    </message>
    <message>
        <source>When places run out, give the last one to the card that needs it most.</source>
        <translation>置き場所が足りないときは、最後の1つをいちばん必要なカードに回しましょう。</translation>
    </message>
    <message>
        <source>Crossed columns</source>
        <translation>にらみ合い</translation>
    </message>
    <message>
        <source>Two cards each cover a card that the other needs.</source>
        <translation>2枚が、互いに相手の必要なカードをふさぐ形です。</translation>
    </message>
    <message>
        <source>When free places run short, first move the card that covers what others need.</source>
        <translation>置き場所が少ないときは、必要なカードをふさいでいるカードから動かしましょう。</translation>
    </message>
    <message>
        <source>Buried key</source>
        <extracomment>The key is a card that is needed to get any further.</extracomment>
        <translation>埋もれたカギ</translation>
    </message>
    <message>
        <source>A card lands above one that you still need, and cannot move off again.</source>
        <translation>まだ必要なカードの上に重ねて、どかせなくなる形です。</translation>
    </message>
    <message>
        <source>Before you cover the last free card of a rank, look at what lies under it.</source>
        <translation>同じ数字ですぐ使える最後の1枚をふさぐ前に、その下を確かめましょう。</translation>
    </message>
    <message>
        <source>No deal of {rules} leads to this board. It fits {others}.</source>
        <extracomment>{others} lists one or more rule sets.</extracomment>
        <translation>{rules}では、この盤面になりません。{others}なら当てはまります。</translation>
    </message>
    <message>
        <source>No deal of {rules} leads to this board. It looks like FreeCell.</source>
        <translation>{rules}では、どう配ってもこの盤面にはなりません。フリーセルの盤面のようです。</translation>
    </message>
    <message>
        <source>No deal of {rules} leads to this board.</source>
        <translation>{rules}では、どう配ってもこの盤面にはなりません。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>手順を見る</translation>
    </message>
    <message>
        <source>No way to win this deal is known.</source>
        <translation>このゲームのクリア手順は見つかっていません。</translation>
    </message>
    <message>
        <source>This is the last point at which you could win.</source>
        <translation>ここが、クリアできた最後の局面です。</translation>
    </message>
    <message>
        <source>Endgames with one suit behind</source>
        <translation>終盤：出遅れたマーク</translation>
    </message>
    <message>
        <source>Endgames: what to cover</source>
        <translation>終盤：どこに重ねるか</translation>
    </message>
    <message>
        <source>Endgames: what to keep free</source>
        <translation>終盤：どれを空けておくか</translation>
    </message>
    <message>
        <source>Endgames: where to dig</source>
        <translation>終盤：どこを掘るか</translation>
    </message>
    <message>
        <source>Send the {card} up.</source>
        <translation>{card}を上げましょう。</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>J</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>King</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Just play</source>
        <translation>すぐに遊ぶ</translation>
    </message>
    <message>
        <source>Your last game could no longer be won.</source>
        <translation>前のゲームは、もうクリアできない状態でした。</translation>
    </message>
    <message>
        <source>Your last game was as good as won, so it counts as a win.</source>
        <translation>前のゲームはクリア同然だったので、クリアとして記録しました。</translation>
    </message>
    <message>
        <source>Another program is using the file</source>
        <translation>別のプログラムがファイルを使用中です</translation>
    </message>
    <message>
        <source>Careful: that uses up the last free {rank}. The {card} may still need one.</source>
        <extracomment>{rank} is such as &quot;8&quot; or &quot;Queen&quot;.</extracomment>
        <translation>注意：すぐ使える最後の{rank}がなくなります。{card}の置き場所に、まだ必要かもしれません。</translation>
    </message>
    <message>
        <source>Replace {file}?</source>
        <translation>「{file}」を置き換えますか？</translation>
    </message>
    <message>
        <source>Replace</source>
        <comment>a button: write over a file</comment>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>There is already a file with that name.</source>
        <translation>同じ名前のファイルがすでにあります。</translation>
    </message>
    <message>
        <source>Getting better</source>
        <extracomment>This and the next two say how the player&apos;s latest games compare with earlier ones.</extracomment>
        <translation>上達中</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>はっきりした変化なし</translation>
    </message>
    <message>
        <source>Slipping</source>
        <translation>下り気味</translation>
    </message>
    <message>
        <source>Too few games to tell yet</source>
        <translation>まだゲーム数が足りません</translation>
    </message>
    <message>
        <source>Before</source>
        <comment>earlier games</comment>
        <translation>以前</translation>
    </message>
    <message>
        <source>Now</source>
        <comment>the latest games</comment>
        <translation>最近</translation>
    </message>
    <message>
        <source>One for a win, two without help, and three within par.</source>
        <translation>クリアで1つ、手助けなしで2つ、さらにパー以内で3つです。</translation>
    </message>
    <message>
        <source>Stars earned</source>
        <translation>獲得した星</translation>
    </message>
    <message>
        <source>Not rated</source>
        <extracomment>Games whose difficulty is not known.</extracomment>
        <translation>未判定</translation>
    </message>
    <message>
        <source>Results by difficulty</source>
        <translation>難易度別の成績</translation>
    </message>
    <message>
        <source>{won} of {played} won</source>
        <translation>{played}回中{won}回クリア</translation>
    </message>
    <message>
        <source>Practice level: {level} of 100</source>
        <translation>練習レベル：{level}/100</translation>
    </message>
    <message>
        <source>Careful</source>
        <extracomment>One short word on a card, where a move would use up the last free card of a rank.</extracomment>
        <translation>注意</translation>
    </message>
    <message>
        <source>Before a card goes up, check that no other card still needs it.</source>
        <translation>カードを上げる前に、ほかのカードに必要ないか確かめましょう。</translation>
    </message>
    <message>
        <source>Before you fill an empty column, see which card needs it most.</source>
        <translation>空き列を埋める前に、そこがいちばん必要なカードを考えましょう。</translation>
    </message>
    <message>
        <source>Before you cover a card, see what else needs it, and what lies under it.</source>
        <translation>カードをふさぐ前に、それを必要とするほかのカードと、その下を確かめましょう。</translation>
    </message>
    <message>
        <source>{harm} {need}</source>
        <extracomment>Two sentences: what a losing move does, and what had to happen. Only the space can change.</extracomment>
        <translation>{harm}{need}</translation>
    </message>
    <message>
        <source>{harm} {need} {start}</source>
        <extracomment>Three sentences. Only the spaces can change.</extracomment>
        <translation>{harm}{need}{start}</translation>
    </message>
    <message>
        <source>First send the {card} up.</source>
        <extracomment>This and the next two are a third sentence, which tells the first move of a better way.</extracomment>
        <translation>まず{card}を上げましょう。</translation>
    </message>
    <message>
        <source>Start with {card} onto {target}.</source>
        <translation>まず{card}を{target}へ動かしましょう。</translation>
    </message>
    <message>
        <source>Start with the {card}.</source>
        <translation>まず{card}を動かしましょう。</translation>
    </message>
    <message>
        <source>The {moved} takes an empty column that you cannot spare.</source>
        <translation>{moved}が、残しておくべき空き列を埋めます。</translation>
    </message>
    <message>
        <source>The {moved} takes the only empty column.</source>
        <translation>{moved}が、唯一の空き列を埋めます。</translation>
    </message>
    <message>
        <source>The {moved} goes up too soon.</source>
        <translation>{moved}を上げるのが早すぎます。</translation>
    </message>
    <message>
        <source>The {moved} goes up, but you cannot spare that {rank}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King.</extracomment>
        <translation>{moved}が上がりますが、その{rank}はまだ必要です。</translation>
    </message>
    <message>
        <source>The {moved} takes the last free {rank}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King.</extracomment>
        <translation>{moved}が、すぐ使える最後の{rank}をふさぎます。</translation>
    </message>
    <message>
        <source>The {moved} takes a free {rank} that you cannot spare.</source>
        <translation>{moved}が、残しておくべき{rank}をふさぎます。</translation>
    </message>
    <message>
        <source>The {card} will need it later.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>あとで{card}にその場所が必要になります。</translation>
    </message>
    <message>
        <source>The {card} needs it first, to uncover another {rank}: the {goal}.</source>
        <extracomment>&quot;It&quot; is the card to move onto that the sentence before named.</extracomment>
        <translation>別の{rank}である{goal}を出すため、先に{card}にその場所が必要です。</translation>
    </message>
    <message>
        <source>The {card} needs it first, to unblock the {goal}.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>{goal}を動けるようにするため、先に{card}にその場所が必要です。</translation>
    </message>
    <message>
        <source>The {card} needs it first, so that the {goal} can go up.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>{goal}を上げるため、先に{card}にその場所が必要です。</translation>
    </message>
    <message>
        <source>The {card} needs it first, to free the {goal} for another card.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>{goal}を出して別のカードを置くため、先に{card}にその場所が必要です。</translation>
    </message>
    <message>
        <source>The {card} needs it first, to empty a column for the {goal}.</source>
        <extracomment>&quot;It&quot; is the place that the sentence before named: a card to move onto, or a column.</extracomment>
        <translation>{goal}のために列を空けるには、先に{card}にその場所が必要です。</translation>
    </message>
    <message>
        <source>The {moved} is in the way there.</source>
        <translation>{moved}は、そこではじゃまになります。</translation>
    </message>
    <message>
        <source>The {moved} blocks a column that you need empty, for the {goal}.</source>
        <translation>{moved}が、{goal}のために空けるべき列をふさぎます。</translation>
    </message>
    <message>
        <source>The {moved} buries the {goal}, which another card needs.</source>
        <translation>{moved}が、別のカードに必要な{goal}を埋めます。</translation>
    </message>
    <message>
        <source>The {moved} buries the {goal}, and has no other free {rank} to move to.</source>
        <translation>{moved}が{goal}を埋め、移れる{rank}もほかにありません。</translation>
    </message>
    <message>
        <source>The {moved} keeps the {goal} from going up.</source>
        <translation>{moved}のせいで{goal}を上げられません。</translation>
    </message>
    <message>
        <source>The {card} has to go up first.</source>
        <translation>先に{card}を上げる必要があります。</translation>
    </message>
    <message>
        <source>The {card} has to move away first.</source>
        <translation>先に{card}をどかす必要があります。</translation>
    </message>
    <message>
        <source>The {card} moved in time.</source>
        <translation>{card}の移動が間に合いました。</translation>
    </message>
    <message>
        <source>The {card} moved in time, so you can still dig out the {goal}.</source>
        <translation>{card}の移動が間に合ったので、まだ{goal}を掘り出せます。</translation>
    </message>
    <message>
        <source>The {card} moved in time, and the {goal} is free.</source>
        <translation>{card}の移動が間に合い、{goal}が出ました。</translation>
    </message>
    <message>
        <source>Before you use the last free card of a rank, look for another.</source>
        <translation>同じ数字ですぐ使える最後の1枚を使う前に、もう1枚を探しましょう。</translation>
    </message>
    <message>
        <source>Before you dig, find a place for every card that is in the way.</source>
        <translation>掘る前に、じゃまなカードすべての置き場所を見つけましょう。</translation>
    </message>
    <message>
        <source>Before you cover a card, check that it will not have to move.</source>
        <translation>カードをふさぐ前に、あとで動かす必要がないか確かめましょう。</translation>
    </message>
    <message>
        <source>Before you move a card, ask which card that frees.</source>
        <translation>カードを動かす前に、どのカードが空くか考えましょう。</translation>
    </message>
    <message>
        <source>The {moved} is the last free {rank}.</source>
        <extracomment>{rank} is a number from 2 to 10, or Jack, Queen or King.</extracomment>
        <translation>{moved}は、すぐ使える最後の{rank}です。</translation>
    </message>
    <message numerus="yes">
        <source>But you can uncover another in %n move(s): the {card}.</source>
        <extracomment>&quot;Another&quot; is another card of the rank that the sentence before named.</extracomment>
        <translation>
            <numerusform>でも、%n手でもう1枚の{card}を出せます。</numerusform>
        </translation>
    </message>
    <message>
        <source>But the {cover} can move, and uncover another: the {card}.</source>
        <extracomment>&quot;Another&quot; is another card of the rank that the sentence before named.</extracomment>
        <translation>でも、{cover}を動かせばもう1枚の{card}が出ます。</translation>
    </message>
    <message>
        <source>The {moved} covers the {card}.</source>
        <translation>{moved}が{card}をふさぎます。</translation>
    </message>
    <message>
        <source>The {moved} takes an empty column.</source>
        <translation>{moved}が空き列を埋めます。</translation>
    </message>
    <message>
        <source>The {moved} takes the {card}.</source>
        <extracomment>One card is put on another.</extracomment>
        <translation>{moved}が{card}を使います。</translation>
    </message>
    <message>
        <source>The short way needs the {card} to get off the {goal}.</source>
        <translation>近道では、{card}を{goal}の上からどかします。</translation>
    </message>
    <message>
        <source>The short way sends the {card} straight up.</source>
        <translation>近道では、{card}をそのまま上げます。</translation>
    </message>
    <message>
        <source>The short way needs the {card} to move.</source>
        <translation>近道では、{card}を動かす必要があります。</translation>
    </message>
    <message>
        <source>The short way keeps that place for the {card}, which covers the {goal}.</source>
        <extracomment>&quot;That place&quot; is the card to move onto, or the column, that the sentence before named.</extracomment>
        <translation>近道では、{goal}をふさぐ{card}のためにその場所を残します。</translation>
    </message>
    <message>
        <source>The short way keeps that place for the {card}.</source>
        <extracomment>&quot;That place&quot; is the card to move onto, or the column, that the sentence before named.</extracomment>
        <translation>近道では、{card}のためにその場所を残します。</translation>
    </message>
    <message>
        <source>The short way leaves the {card} where it is.</source>
        <translation>近道では、{card}を動かしません。</translation>
    </message>
    <message>
        <source>The short way does not start with this move of the {card}.</source>
        <translation>近道は、{card}のこの手からは始まりません。</translation>
    </message>
    <message>
        <source>The {card} went onto the {first}.</source>
        <translation>{card}は{first}へ動きました。</translation>
    </message>
    <message>
        <source>The {card} went to an empty column.</source>
        <translation>{card}は空き列へ動きました。</translation>
    </message>
    <message>
        <source>The {card} went onto the {first}, and back again.</source>
        <translation>{card}は{first}へ動き、また戻りました。</translation>
    </message>
    <message>
        <source>The {card} went onto the {first}, then onto the {second}.</source>
        <translation>{card}は{first}へ、次に{second}へ動きました。</translation>
    </message>
    <message numerus="yes">
        <source>The {card} moved %n time(s).</source>
        <translation>
            <numerusform>{card}は%n回動きました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It needed only %n move(s).</source>
        <extracomment>&quot;It&quot; is a card, here and in the texts that begin &quot;It could have&quot;.</extracomment>
        <translation>
            <numerusform>必要なのは%n手だけでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>It could have waited, and gone straight up.</source>
        <translation>待っていれば、そのまま上げられました。</translation>
    </message>
    <message>
        <source>It could have gone straight up.</source>
        <translation>そのまま上げられたはずです。</translation>
    </message>
    <message>
        <source>It could have waited, and moved once, to an empty column.</source>
        <translation>待っていれば、空き列への1手で済みました。</translation>
    </message>
    <message>
        <source>It could have moved once, to an empty column.</source>
        <translation>空き列への1手で済んだはずです。</translation>
    </message>
    <message>
        <source>It could have waited, and moved once, onto the {card}.</source>
        <translation>待っていれば、{card}への1手で済みました。</translation>
    </message>
    <message>
        <source>It could have moved once, onto the {card}.</source>
        <translation>{card}への1手で済んだはずです。</translation>
    </message>
    <message numerus="yes">
        <source>Your friend won with %n move(s) in {time}.</source>
        <extracomment>This and the next three tell of a result that a friend shared. {time} is such as 3:07.</extracomment>
        <translation>
            <numerusform>友だちは%n手、タイム{time}でクリアしました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your friend won with %n move(s).</source>
        <translation>
            <numerusform>友だちは%n手でクリアしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your friend won in {time}.</source>
        <translation>友だちはタイム{time}でクリアしました。</translation>
    </message>
    <message>
        <source>Your friend won this deal.</source>
        <translation>友だちはこのゲームをクリアしました。</translation>
    </message>
    <message>
        <source>You were faster, and took fewer moves!</source>
        <translation>タイムも手数もあなたの勝ちです！</translation>
    </message>
    <message>
        <source>You took fewer moves!</source>
        <translation>あなたのほうが少ない手数でした！</translation>
    </message>
    <message>
        <source>You took as many moves, and were faster!</source>
        <translation>手数は同じで、あなたのほうが速くクリアしました！</translation>
    </message>
    <message>
        <source>You took just as many moves.</source>
        <translation>手数は同じでした。</translation>
    </message>
    <message>
        <source>You were faster, but took more moves.</source>
        <translation>あなたのほうが速いものの、手数は多めでした。</translation>
    </message>
    <message>
        <source>You took more moves this time.</source>
        <translation>今回はあなたのほうが手数が多くなりました。</translation>
    </message>
    <message>
        <source>{path} is damaged.</source>
        <translation>{path}は破損しています。</translation>
    </message>
    <message>
        <source>{path} is missing.</source>
        <translation>{path}が見つかりません。</translation>
    </message>
    <message>
        <source>{path} is from a newer version of the game.</source>
        <translation>{path}は、より新しいバージョンで作成されたものです。</translation>
    </message>
    <message>
        <source>{path} is damaged, or from a newer version of the game.</source>
        <translation>{path}は破損しているか、より新しいバージョンで作成されたものです。</translation>
    </message>
    <message>
        <source>{cause}: {path}</source>
        <extracomment>{cause} is such as &quot;Permission denied&quot;.</extracomment>
        <translation>{cause}：{path}</translation>
    </message>
    <message>
        <source>Play another game</source>
        <extracomment>This and the next are headings above buttons.</extracomment>
        <translation>別のゲームで遊ぶ</translation>
    </message>
    <message>
        <source>Keep or share this game</source>
        <translation>このゲームを保存・共有</translation>
    </message>
    <message>
        <source>Your games are not being saved…</source>
        <translation>ゲームが保存されていません…</translation>
    </message>
    <message>
        <source>Your games are not being backed up…</source>
        <translation>ゲームがバックアップされていません…</translation>
    </message>
    <message>
        <source>Your settings are not being saved…</source>
        <translation>設定が保存されていません…</translation>
    </message>
    <message>
        <source>With help</source>
        <extracomment>Said in the bar of a game in which the coach has helped.</extracomment>
        <translation>手助けあり</translation>
    </message>
    <message>
        <source>The coach has helped with this deal, so a win earns one star.</source>
        <translation>このゲームではコーチの手助けがあったので、クリアしても星は1つです。</translation>
    </message>
</context>
</TS>
