version: 1
questions:
  - id: terraform-predict-middle
    prompt: Terraformの`count`を使って、リスト`a`、`b`、`c`から3台のディスクを作成しました。ディスクの名前は変更できず、変えるには置き換えが必要です。リストから`b`を削除すると、プランではどのディスクが破棄されるでしょうか。
    check: { lab: terraform-count, step: middle }
    options:
      - id: b
        text: 削除した`b`だけ。
        why: Terraformには、`b`というインスタンスはありません。ディスクは0、1、2という位置だけで識別されています。
        prints: '0 to add, 0 to change, 1 to destroy'
      - id: b-and-c
        text: '`b`と`c`。`c`は作り直される。'
        correct: true
        why: '`c`が位置1にずれるため、位置1のディスクは置き換えられます。位置2のディスクは不要になり、破棄されます。'
        prints: '1 to add, 0 to change, 2 to destroy'
      - id: all
        text: 3台すべて。2台は作り直される。
        why: 位置0の値は`a`のままなので、このディスクには影響しません。
        prints: '2 to add, 0 to change, 3 to destroy'

  - id: terraform-check-append
    prompt: '`count`を使って、リスト`a`、`b`、`c`から3台のディスクを作成しました。次のうち、3台のどれにも影響しない編集はどれですか。'
    options:
      - id: front
        text: 先頭に`x`を追加する。
        why: すべての要素が1つずつ後ろにずれるため、3台とも置き換えられます。
      - id: reverse
        text: リストを逆順にする。
        why: '`a`と`c`の位置が入れ替わるため、この2台が置き換えられます。'
      - id: end
        text: 末尾に`x`を追加する。
        correct: true
        why: 位置0から2の値は変わらず、位置3に新しいディスクが作成されるだけです。

  - id: terraform-check-reorder
    prompt: '`for_each = toset(…)`を使って、リスト`a`、`b`、`c`から3台のディスクを作成しました。リストを逆順にすると、プランはどうなりますか。'
    check: { lab: terraform-keys, step: reorder }
    options:
      - id: none
        text: 何も変更されない。
        correct: true
        why: セットには順序がないため、構成で宣言されるキーは同じ3つのままです。
        prints: '^No changes'
      - id: swap
        text: '`a`と`c`が置き換えられる。'
        why: それは`count`の場合です。この`for_each`のアドレスには、位置は含まれません。
        prints: '2 to destroy'
      - id: moves
        text: 2つのインスタンスが移動する。
        why: 移動とはアドレスが変わることですが、どのアドレスも変わっていません。
        prints: '0 to destroy'

  - id: terraform-check-lookalike
    prompt: Terraformで管理している3台と同じタグを付けて、誰かが4台目のディスクを手動で作成しました。次のプランで、このディスクはどう扱われますか。
    options:
      - id: destroy
        text: 1台多いので、破棄の対象になる。
        why: ReplicaSetならそうなりますが、Terraformの対象は、ステートにあるリソースだけです。
      - id: adopt
        text: ステートに追加される。
        why: インポートしない限り、既存のリソースがTerraformの管理下に入ることはありません。
      - id: nothing
        text: プランには現れない。
        correct: true
        why: プランの作成時にクラウドに問い合わせるのは、ステートにあるリソースについてだけです。それ以外のリソースを探すことはありません。

  - id: terraform-work-refactor
    prompt: この変更を適用すると、どうなるでしょうか。
    check: { lab: terraform-edits, step: totals }
    options:
      - id: nothing
        text: 名前も値も同じなので、ディスクには何も起こらない。
        why: アドレスが異なれば値は比較されないため、値が同じでも関係ありません。
        prints: 'No changes'
      - id: all
        text: 3台すべてが破棄され、作り直される。
        correct: true
        why: 構成から`[0]`、`[1]`、`[2]`がなくなり、代わりに新しいアドレスが3つ現れるからです。
        prints: '3 to add, 0 to change, 3 to destroy'
      - id: moves
        text: 各ディスクが、対応するキーに移動する。
        why: そうなるのは、`moved`ブロックで指示した場合だけです。
        prints: '0 to destroy'

  - id: terraform-remove-first
    prompt: '`count`を使って、リスト`a`、`b`、`c`から3台のディスクを作成しました。ディスクの名前は変更できません。リストから`a`を削除して適用すると、元のディスクは何台残りますか。'
    check: { lab: terraform-count, step: first }
    options:
      - id: two
        text: 2台。
        why: '`b`と`c`は、位置が1つずつ前にずれます。ディスクは位置で識別されているため、そのままでは残りません。'
        prints: ' 1 to destroy'
      - id: one
        text: 1台。
        why: それは真ん中の要素を削除した場合です。今回は、位置0の値も変わります。
        prints: ' 2 to destroy'
      - id: none
        text: 0台。
        correct: true
        why: 位置0と1のディスクは値が変わるため置き換えられ、位置2のディスクは破棄されます。
        prints: ' 3 to destroy'

  - id: terraform-rename-key
    prompt: '`for_each`に渡すマップで、キーの名前を1つ変更します。このキーは、リソースのどの引数にも使われていません。プランはどうなりますか。'
    check: { lab: terraform-rename, step: rename }
    options:
      - id: recreate
        text: インスタンスが1つ破棄され、1つ作成される。
        correct: true
        why: 古いアドレスはステートにしかなく、新しいアドレスは構成にしかないからです。
        prints: '1 to add, 0 to change, 1 to destroy'
      - id: nothing
        text: 引数は何も変わっていないので、変更なしになる。
        why: 引数が比較されるのは、構成とステートの両方に同じアドレスがある場合だけです。
        prints: 'No changes'
      - id: update
        text: インスタンスが1つ、その場で更新される。
        why: その場で更新されるには、構成とステートの両方に同じアドレスがある必要があります。
        prints: '1 to change'

  - id: terraform-repeat
    prompt: '`for_each = toset(var.names)`を使っていて、リストは`a`、`b`、`c`です。ここに2つ目の`a`を追加すると、どうなりますか。'
    check: { lab: terraform-keys, step: repeat }
    options:
      - id: fourth
        text: 4つ目のインスタンスが作成される。
        why: そのインスタンスのアドレスは`["a"]`になるはずですが、このアドレスはすでに使われています。
        prints: '1 to add'
      - id: nothing
        text: 何も起こらず、警告も出ない。
        correct: true
        why: 重複した要素は、`for_each`に渡る前に`toset`で取り除かれます。
        prints: '^No changes'
      - id: error
        text: キーの重複でエラーになる。
        why: そのエラーが出るのは、`for`式でマップを作る場合です。セットでは、同じ値は1つにまとめられるだけです。
        prints: 'Duplicate'

  - id: terraform-position-keys
    prompt: '`for_each = { for i, name in var.names : i => name }`という書き方では、`count`より安全にはなりません。なぜですか。'
    options:
      - id: refused
        text: 数値はキーにできず、プランの作成に失敗するから。
        why: 数値は文字列の`"0"`、`"1"`、`"2"`に変換されるので、プランは問題なく作成できます。
      - id: random
        text: マップには順序がなく、プランのたびに入れ替わるから。
        why: プランを何度作成しても、キーと値の対応は変わりません。
      - id: positions
        text: キーがリスト内の位置そのもので、リストを変えるとずれるから。
        correct: true
        why: 要素を削除すると、それより後ろの要素のキーがすべて変わります。`for_each`が役に立つのは、要素そのものに由来するキーを使った場合だけです。

  - id: terraform-state-mv
    prompt: 自分のブランチでキーの名前を変え、共有のステートに対して`terraform state mv`を実行しました。マージの前に同僚が古い構成でプランを作成すると、どうなりますか。
    check: { lab: terraform-rename, step: old-branch }
    options:
      - id: none
        text: 同僚のファイルは変わっていないので、変更なしになる。
        why: ファイルは同じでも、ステートが変わっています。プランは、この2つを比較して作られます。
        prints: 'No changes'
      - id: back
        text: インスタンスが元のキーに移動する。
        why: インスタンスが別のキーに移ったことを、Terraformが自動で判断することはありません。
        prints: 'has moved'
      - id: destroy
        text: インスタンスが破棄され、作り直される。
        correct: true
        why: ステートに、同僚の構成にはないアドレスがあるからです。`moved`ブロックなら名前の変更と一緒にマージされるので、この問題は起きません。
        prints: '1 to add, 0 to change, 1 to destroy'

  - id: terraform-statefulset
    prompt: Podが3個あるStatefulSetで、調査のために`db-1`のラベルを変更し、セレクターに一致しないようにしました。その後、StatefulSetのPodは何個になりますか。
    check: { lab: identity-pods, step: rename }
    options:
      - id: replaced
        text: 3個。代わりの`db-1`が、同じ名前で新しく作成される。
        why: StatefulSetは作成を試みますが、Podの名前は重複できません。`db-1`という名前は、解放されたPodがまだ使っています。
        prints: '^3$'
      - id: two
        text: 2個。そのPodを削除するかラベルを戻すまで続く。
        correct: true
        why: '`db-1`はセレクターに一致しなくなりますが、名前が使われたままなので、代わりのPodを作成できません。'
        prints: '^2$'
      - id: fourth
        text: 3個。代わりに`db-3`が作成される。
        why: レプリカ数3のStatefulSetで使われる番号は、0から2だけです。
        prints: '^3$'
