version: 1
questions:
  - id: terraform-predict-middle
    prompt: Terraformが`count`を使い、リスト`a`、`b`、`c`から3台のディスクを作りました。ディスクの名前は変更できず、置き換えるしかありません。リストから`b`を取り除くと、プランはどのディスクを破棄するでしょうか。
    check: { lab: terraform-count, step: middle }
    options:
      - id: b
        text: 取り除いた`b`だけ。
        why: Terraformに`b`というインスタンスはありません。あるのは番号0、1、2です。
        prints: '0 to add, 0 to change, 1 to destroy'
      - id: b-and-c
        text: '`b`と`c`。そして`c`を作り直す。'
        correct: true
        why: '`c`が位置1にずれるので位置1は置き換えられ、位置2は不要になります。'
        prints: '1 to add, 0 to change, 2 to destroy'
      - id: all
        text: 3台すべて。そして2台を作り直す。
        why: 位置0は`a`のままなので、そのディスクには触れません。
        prints: '2 to add, 0 to change, 3 to destroy'

  - id: terraform-check-append
    prompt: '`count`を使っていて、リストは`a`、`b`、`c`です。3台のディスクすべてに影響しない編集はどれですか。'
    options:
      - id: front
        text: 先頭に`x`を足す。
        why: すべての要素が1つ後ろにずれるので、3台とも置き換えられます。
      - id: reverse
        text: リストを逆順にする。
        why: '`a`と`c`の位置が入れ替わり、両方が置き換えられます。'
      - id: end
        text: 末尾に`x`を足す。
        correct: true
        why: 位置0から2の値は変わらず、位置3が作成されます。

  - id: terraform-check-reorder
    prompt: '`for_each = toset(…)`を使っていて、リストは`a`、`b`、`c`です。これを逆順にすると、プランはどうなりますか。'
    check: { lab: terraform-keys, step: reorder }
    options:
      - id: none
        text: 何も変更されない。
        correct: true
        why: 求められるのは同じ3つのキーで、セットに順序はありません。
        prints: '^No changes'
      - id: swap
        text: '`a`と`c`が置き換えられる。'
        why: それは`count`の場合です。ここでは、アドレスに位置は含まれません。
        prints: '2 to destroy'
      - id: moves
        text: 2つのインスタンスが移動する。
        why: 移動とはアドレスが変わることですが、どのアドレスも変わっていません。
        prints: '0 to destroy'

  - id: terraform-check-lookalike
    prompt: Terraformが管理する3台と同じタグで、誰かが4台目のディスクを手で作りました。次のプランは、それについて何を示しますか。
    options:
      - id: destroy
        text: 1台多いので、破棄すると示す。
        why: ReplicaSetならそう考えるでしょう。Terraformは、ステートにあるものしか数えません。
      - id: adopt
        text: ステートに追加すると示す。
        why: インポートしない限り、Terraformは何も引き取りません。
      - id: nothing
        text: それについては何も示さない。
        correct: true
        why: Terraformがクラウドに問い合わせるのはステートにあるものについてで、それ以外を探すクエリは実行しません。

  - id: terraform-work-refactor
    prompt: この変更を適用すると、どうなるでしょうか。
    check: { lab: terraform-edits, step: totals }
    options:
      - id: nothing
        text: 値が同じなので、ディスクには何も起こらない。
        why: アドレスをまたいで値が比較されることはありません。
        prints: 'No changes'
      - id: all
        text: 3台すべてを破棄し、新しく3台作る。
        correct: true
        why: '`[0]`、`[1]`、`[2]`は求められなくなり、新しい3つのアドレスが求められます。'
        prints: '3 to add, 0 to change, 3 to destroy'
      - id: moves
        text: 各ディスクを、対応するキーへ移動する。
        why: そうなるのは、`moved`ブロックで指示した場合だけです。
        prints: '0 to destroy'

  - id: terraform-remove-first
    prompt: '`count`を使っていて、`a`、`b`、`c`から`a`を取り除きます。ディスクの名前は変更できません。3台のうち、何台が残りますか。'
    check: { lab: terraform-count, step: first }
    options:
      - id: two
        text: 2台。
        why: 残る2台はそれぞれ位置が1つ前にずれますが、Terraformが記録しているのは位置のほうです。
        prints: ' 1 to destroy'
      - id: one
        text: 1台。
        why: それは真ん中の要素を取り除いた場合です。今回は位置0も変わります。
        prints: ' 2 to destroy'
      - id: none
        text: 0台。
        correct: true
        why: 位置0と1は値が変わって置き換えられ、位置2はなくなります。
        prints: ' 3 to destroy'

  - id: terraform-rename-key
    prompt: '`for_each`を使っていて、キーの名前を変えます。そのキーは、リソースのどの引数にも使われていません。プランはどうなりますか。'
    check: { lab: terraform-rename, step: rename }
    options:
      - id: recreate
        text: インスタンスを1つ破棄し、1つ作成する。
        correct: true
        why: 古いアドレスはステートにだけ、新しいアドレスはファイルにだけあります。
        prints: '1 to add, 0 to change, 1 to destroy'
      - id: nothing
        text: 引数は変わっていないので、変更はない。
        why: 引数が比較されるのは、アドレスが一致した場合だけです。
        prints: 'No changes'
      - id: update
        text: インスタンスを1つ、その場で更新する。
        why: 更新になるには、両側に同じアドレスが必要です。
        prints: '1 to change'

  - id: terraform-repeat
    prompt: '`for_each = toset(var.names)`を使っていて、`a`、`b`、`c`に2つ目の`a`を足します。どうなりますか。'
    check: { lab: terraform-keys, step: repeat }
    options:
      - id: fourth
        text: 4つ目のインスタンスが作られる。
        why: それにはアドレス`["a"]`が必要ですが、すでに使われています。
        prints: '1 to add'
      - id: nothing
        text: 何も起こらず、警告も出ない。
        correct: true
        why: '`for_each`に渡る前に、`toset`が重複を捨てます。'
        prints: '^No changes'
      - id: error
        text: キーの重複でエラーになる。
        why: そのエラーは、マップを作る`for`式で出るものです。セットでは、単に1つにまとまります。
        prints: 'Duplicate'

  - id: terraform-position-keys
    prompt: '誰かが`for_each = { for i, name in var.names : i => name }`と書きました。これが`count`より安全とは言えないのはなぜですか。'
    options:
      - id: refused
        text: 数値はキーにできず、プランを作れないから。
        why: 数値は文字列`"0"`、`"1"`、`"2"`になり、プランは作れます。
      - id: random
        text: マップに順序がなく、プランのたびに入れ替わるから。
        why: プランを何度作っても、各キーの値は変わりません。
      - id: positions
        text: キーが、リスト内の位置そのものだから。
        correct: true
        why: 要素を取り除くと、後ろの要素のキーが変わります。`for_each`が役立つのは、キーが要素に固有の場合だけです。

  - id: terraform-state-mv
    prompt: 自分のブランチでキーの名前を変え、共有のステートに`terraform state mv`を実行しました。マージする前に、同僚が古いファイルでプランを作ります。どんなプランになりますか。
    check: { lab: terraform-rename, step: old-branch }
    options:
      - id: none
        text: 同僚のファイルは同じなので、変更のないプラン。
        why: ステートは変わっており、プランはその2つを比較します。
        prints: 'No changes'
      - id: back
        text: 古いキーへ移動し直すプラン。
        why: Terraformがキー間の移動を推測することはありません。
        prints: 'has moved'
      - id: destroy
        text: そのインスタンスを破棄するプラン。
        correct: true
        why: ステートには、同僚のファイルにないアドレスがあります。`moved`ブロックなら、名前の変更と一緒に届いていたはずです。
        prints: '1 to add, 0 to change, 1 to destroy'

  - id: terraform-statefulset
    prompt: StatefulSetにPodが3個あります。調査のため、`db-1`の、セレクターが使っているラベルを変更しました。その後、StatefulSetのPodは何個になりますか。
    check: { lab: identity-pods, step: rename }
    options:
      - id: replaced
        text: 3個。同じ名前で、新しい`db-1`がすぐに作られる。
        why: 作ろうとはしますが、名前は一意で、解放されたPodがまだその名前を使っています。
        prints: '^3$'
      - id: two
        text: 2個。そのPodを消すかラベルを戻すまで続く。
        correct: true
        why: Podはセレクターから外れ、その名前が補充を妨げます。
        prints: '^2$'
      - id: fourth
        text: 3個。代わりに`db-3`が作られる。
        why: レプリカ数3のStatefulSetが使う番号は、0から2だけです。
        prints: '^3$'
