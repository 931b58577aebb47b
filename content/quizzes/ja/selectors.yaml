version: 1
questions:
  - id: selectors-predict-not-prod
    prompt: 5個のPodのうち、2個は`env=prod`、2個は`env=staging`で、残る`scratch`には`env`ラベルがありません。セレクター`env!=prod`は何を返すでしょうか。
    check: { lab: selector-queries, step: not-prod }
    options:
      - id: staging
        text: stagingのPod 2個だけ。
        why: '`!=`がキーの存在を前提にするなら、そうなるところです。'
        prints: '^NAME.*\napi-2.*\nweb-2.*$'
      - id: with-scratch
        text: stagingのPod 2個と`scratch`。
        correct: true
        why: '`env`ラベルのないPodは`env=prod`を持たないので、要件を満たします。'
        prints: '^NAME.*\napi-2.*\nscratch.*\nweb-2.*$'
      - id: error
        text: キーのないPodがあるのでエラー。
        why: キーがなくてもエラーにはなりません。演算子ごとに、満たすか満たさないかが決まっています。
        prints: '[Ee]rror'

  - id: selectors-check-only-other-envs
    prompt: '`env`ラベルがあり、その値が`prod`でないPodを取得したいとします。これを正確に表すセレクターはどれですか。'
    options:
      - id: notin
        text: '`env notin (prod)`'
        why: これは`env!=prod`と同じです。キーのないPodも要件を満たします。
      - id: not-key
        text: '`!env,env!=prod`'
        why: '`!env`はキーがないことを求めるので、除きたかったPodだけが返ります。'
      - id: both
        text: '`env,env!=prod`'
        correct: true
        why: 1つ目の要件がキーの存在を求め、2つ目が1つの値を除外します。

  - id: selectors-check-leave-service
    prompt: Serviceが`app=web`と`tier=front`を選択しています。そのPodの1つには、この2つのラベルと`env=prod`があります。PodがServiceから外れる変更はどれですか。
    options:
      - id: remove-tier
        text: '`tier`ラベルを外す。'
        correct: true
        why: Podはすべての要件を満たす必要があるので、2つのうち1つを満たさなくなれば十分です。
      - id: change-env
        text: '`env=prod`を`env=debug`に変える。'
        why: セレクターに`env`は出てこないので、このラベルは影響しません。
      - id: add
        text: '`enabled=false`を足す。'
        why: Serviceには否定の要件がないので、どんなラベルを足してもPodは外れません。

  - id: selectors-check-unset-variable
    prompt: スクリプトが`kubectl get pods -l "$SELECTOR" -o name`を実行し、結果のPodを順に再起動します。今日は変数が空でした。コマンドは何を返しますか。
    check: { lab: selector-edges, step: kubectl }
    options:
      - id: nothing
        text: ラベルを指定していないので、何も返さない。
        why: それはServiceでの空のセレクターの扱いです。`kubectl get`では、要件がなければ除外されるものもありません。
        prints: '^$'
      - id: everything
        text: そのNamespaceのすべてのPod。
        correct: true
        why: 満たせない要件がないので、すべてのPodが選択されます。スクリプトでは空のセレクターを拒否すべきです。
        prints: '^pod/unlabelled\npod/web-1$'
      - id: unlabelled
        text: ラベルが1つもないPodだけ。
        why: セレクターは、ラベル全体と比較されるわけではありません。指定したキーを調べるだけです。
        prints: '^pod/unlabelled$'

  - id: selectors-work-cleanup
    prompt: 承認してよいでしょうか。
    options:
      - id: yes-safe
        text: よい。本番のPodが一致することはない。
        why: ラベルが正確に`env=prod`のPodは一致しません。しかし、本番のPodすべてにそのラベルがあるとは示されていません。
      - id: no-matches-prod
        text: よくない。`!=`は`env=prod`を持つPodにも一致することがある。
        why: 報告のその部分は正しく、そのようなPodが一致することはありません。
      - id: no-others
        text: よくない。本番のPodに、そのラベルがないものがあるかもしれない。
        correct: true
        why: '`env=production`のPodや`env`のないPodは一致し、削除されてしまいます。'

  - id: selectors-notin
    prompt: Pod `a`は`tier=front`、`b`は`tier=back`、`c`はラベルなし、`d`は`tier=Front`です。`tier notin (back)`はどのPodを選択しますか。
    check: { lab: selectors-quiz, step: notin }
    options:
      - id: a-d
        text: '`a`と`d`'
        why: '`notin`にキーが必要だと考えて`c`を除いています。`!=`と同じく、キーのないPodも要件を満たします。'
        prints: '^pod/a\npod/d$'
      - id: a-c-d
        text: '`a`、`c`、`d`'
        correct: true
        why: 集合に含まれる値を持つのは`b`だけです。キーがなければ要件を満たします。
        prints: '^pod/a\npod/c\npod/d$'
      - id: a
        text: '`a`だけ'
        why: '`notin`は、どの値が妥当かを知りません。`back`でなければ何でも要件を満たします。'
        prints: '^pod/a$'

  - id: selectors-two-values
    prompt: Pod `a`は`tier=front`、`b`は`tier=back`です。`tier=front,tier=back`で問い合わせると、どうなりますか。
    check: { lab: selectors-quiz, step: both }
    options:
      - id: union
        text: '`a`と`b`が返る。'
        why: それはカンマをORと読んだ場合です。どちらの値も認めるなら、`tier in (front,back)`と書きます。
        prints: '\na .*\nb '
      - id: last
        text: 後の要件が前の要件を上書きし、`b`が返る。
        why: セレクターはマップではなくリストです。要件は両方とも残り、両方を満たす必要があります。
        prints: '^NAME.*\nb [^\n]*$'
      - id: refused
        text: キーが2回出てくるので拒否される。
        why: 同じキーは何度でも書けます。セレクターを満たせるかどうかは検査されません。
        prints: '[Ee]rror'
      - id: none
        text: Podは返らず、エラーも出ない。
        correct: true
        why: カンマはANDを意味し、Podは1つのキーに1つの値しか持てません。
        prints: '^No resources found'

  - id: selectors-letter-case
    prompt: '`tier=Front`を持つPod `d`が、`tier=front`で見つかると思った人がいます。実際にはどうなりますか。その理由は何ですか。'
    check: { lab: selectors-quiz, step: letter-case }
    options:
      - id: missed
        text: 値は厳密に比較されるので、`d`は警告なく除外される。
        correct: true
        why: '`Front`は有効な値で、しかも別の値です。惜しくても警告は出ません。'
        prints: '^pod/a$'
      - id: found
        text: ラベルは小文字で保存されるので、`d`は見つかる。
        why: ラベルは書いたとおりに保存されます。小文字でなければならないのは、Podの名前です。
        prints: 'pod/d'
      - id: warned
        text: '`d`は除外され、kubectlが似た値があると警告する。'
        why: APIサーバーは一致するものを返します。惜しいものを探したりはしません。
        prints: 'Warning'

  - id: selectors-traffic-off
    prompt: Serviceが`app=web`を選択しています。そのReadyなPodの1つに、ラベル`traffic=off`を足しました。どうなりますか。
    check: { lab: selectors-quiz, step: extra }
    options:
      - id: removed
        text: ラベルがセレクターと等しくなくなり、Serviceから外れる。
        why: ラベルがセレクターと等しい必要はありません。要件を満たせばよく、余分なラベルは無視されます。
        prints: '^$'
      - id: not-ready
        text: 一覧には残るが、Readyではなくなる。
        why: Readyかどうかは、ラベルではなくPodのコンテナとProbeで決まります。
        prints: 'ready=false'
      - id: nothing
        text: 何も変わらず、Readyなエンドポイントのまま。
        correct: true
        why: セレクターは`traffic`を調べないので、このラベルに効果はありません。
        prints: '^web-1 ready=true'

  - id: selectors-blank-service
    prompt: 'テンプレートの誤りで、新しいServiceが`selector: {}`になりました。適用するとどうなりますか。'
    check: { lab: selectors-quiz, step: blank }
    options:
      - id: all
        text: 作成され、Namespaceの全Podが一覧に載る。
        why: それは`kubectl get`での空のセレクターの意味です。Serviceは、セレクターがないものとして扱います。
        prints: 'IPv4'
      - id: none
        text: 作成されるが、エンドポイントはできない。
        correct: true
        why: Serviceにとって空のセレクターは、エンドポイントを別の誰かが用意するという意味です。
        prints: '^No resources found'
      - id: refused
        text: 拒否され、作成されない。
        why: Deploymentなら拒否されます。セレクターのないServiceは有効なので、誤りは見過ごされます。

  - id: selectors-number
    prompt: 'Podのマニフェストに、引用符なしで`version: 2`というラベルがあります。`kubectl apply`はどうなりますか。その理由は何ですか。'
    check: { lab: selectors-quiz, step: number }
    options:
      - id: refused
        text: 失敗する。YAMLでは数値になり、文字列ではないから。
        correct: true
        why: '`version: "2"`と書いてください。`true`、`yes`、`1.10`も同様です。'
        prints: 'cannot unmarshal number'
      - id: converted
        text: 成功する。数値は自動で文字列に変換されるから。
        why: 変換は行われません。型が違う値のところでデコードが止まります。
        prints: 'created'
      - id: digit
        text: 失敗する。ラベルの値は数字で始められないから。
        why: 値は数字で始められます。引用符で囲めば、この値も受理されます。
        prints: 'valid label'
