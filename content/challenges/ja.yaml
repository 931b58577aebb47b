version: 1
challenges:
  - id: incident-debug-pod
    title: 3回に1回失敗するリクエスト
    symptom: 今朝から、`web`へのリクエストの約3分の1が拒否されています。Deploymentは2/2で、どちらのPodのログにもエラーはありません。
    goals:
      serving:
        text: ServiceのReadyなエンドポイントが、一度も2個を下回らない。
        unmet: ServiceのReadyなエンドポイントが一時2個を下回り、顧客に影響が出ました。「元に戻す」で、そうなる前まで戻ってください。
      only-web:
        text: DeploymentのPodだけがトラフィックを受ける。
        unmet: Serviceの一覧に、DeploymentのものでないPodがまだあります。
      lasts:
        text: 次のリリース後も、その状態が続く。
        unmet: Deploymentを再起動したところ、Serviceが追従しませんでした。セレクターは、`pod-template-hash`や、今のPodにしかないラベルに依存してはいけません。
    signs:
      extra-label: '`debug`に新しいラベルが付きましたが、`app=web`も残っています。Serviceはセレクターにあるキーしか見ないので、ラベルを足しても何も外れません。'
    hints:
      - DeploymentとServiceは、それぞれセレクターを持っています。同じPodを選んでいるでしょうか。
      - 図のPodを1つずつ選び、Serviceがどう判定しているかを読んでください。
      - 紛れ込んでいるPodで、Serviceが求めるラベルを変更するか外してください。
    debrief: デバッグ用のPodに`app=web`が付いていました。`pod-template-hash`がないのでどのReplicaSetも数えませんでしたが、Serviceが求めるのは`app=web`だけです。Deploymentの個数を見ていても、決してわからない問題でした。
    taughtIn: membership#two-selectors

  - id: incident-migration-job
    title: トラフィックを受けるマイグレーション
    symptom: データベースのマイグレーションが始まった瞬間から、エラーが出ています。完了まであと1時間近くかかり、中断は許されません。
    goals:
      migrating:
        text: マイグレーションのPodが動き続ける。
        unmet: マイグレーションのPodがもう動いていません。止めればデータベースは変更の途中で残り、終わるまで待てばエラーが1時間続きます。
      owned:
        text: そのPodが、Jobのものであり続ける。
        unmet: Podは動いていますが、もうJobのものではありません。Jobを消したのなら、マイグレーションが失敗しても再試行されません。JobがPodを見失っただけなら、2つ目のマイグレーションが並行して始まります。
      serving:
        text: ServiceのReadyなエンドポイントが、一度も2個を下回らない。
        unmet: ServiceのReadyなエンドポイントが一時2個を下回りました。セレクターを絞り込むなら、先に正しいPodへ新しいラベルを付ける必要があります。
      only-web:
        text: DeploymentのPodだけがトラフィックを受ける。
        unmet: Serviceの一覧に、DeploymentのものでないPodがまだあります。
      lasts:
        text: 次のリリース後も、その状態が続く。
        unmet: Deploymentを再起動したところ、Serviceが追従しませんでした。セレクターが求めるラベルは、Deploymentのテンプレートに入れる必要があります。
    signs:
      extra-label: JobのPodはラベルが1つ増えましたが、エンドポイントのままです。Serviceでは「このラベル以外」と指定できません。Podが入り込む原因は`app=web`です。
    hints:
      - Serviceの一覧にはどのPodがあり、それぞれのオーナーは誰でしょうか。
      - Jobのテンプレートは変更できませんが、実行中のPodのラベルは変更できます。
      - Jobは`app`ではなく、専用のラベルでPodを見つけます。ですから、そのPodの`app`を変えても影響しません。
    debrief: Jobのテンプレートに、アプリケーションのラベルが入っていました。Helmチャートがすべてに同じラベルを付けると、よくこうなります。Podのラベルの変更で直るのは、今回の実行だけです。次のマイグレーションに備えて、Jobには別のラベルを付けるか、サーバーだけが持つラベルをServiceの要件にしてください。
    taughtIn: selectors#extra-label

  - id: incident-webhook
    title: 3回に2回しか応答しないWebhook
    symptom: あるクラスターアドオンには、`webhook`と`manager`という2つのDeploymentがあります。Service `webhook`への呼び出しが、ときどき失敗します。Deploymentは両方とも必要で、Serviceが空の間は誰も何もデプロイできません。
    goals:
      serving:
        text: Serviceが一度も空にならない。
        unmet: ServiceのReadyなエンドポイントが一時なくなりました。セレクターで求める前に、Podへ新しいラベルを付けてください。
      manager:
        text: Deployment `manager`にReadyなPodがある。
        unmet: ReadyなPodを持つ`manager`というDeploymentがありません。エラーは止まりますが、アドオンも止まってしまいます。
      only-webhook:
        text: webhookのPodだけがトラフィックを受ける。
        unmet: Serviceの一覧が、webhookのPodと過不足なく一致していません。
      lasts:
        text: 次のリリース後も、その状態が続く。
        unmet: webhookを再起動したところ、Serviceから外れました。手で付けたラベルはそのPodと一緒に消え、新しいPodにはテンプレートにあるものしか付きません。
    hints:
      - webhookのPodにあって、managerのPodにないラベルはあるでしょうか。
      - Deploymentのセレクターは変更できませんが、テンプレートにはラベルを足せます。Serviceのセレクターは変更できます。
      - '`operator.yaml`でwebhookのテンプレートにラベルを足し、適用します。その後でServiceのセレクターにも足して、もう一度適用します。'
    debrief: 2つのReplicaSetは`pod-template-hash`で区別されていたので、Deploymentはどちらも正常に見えました。Serviceの手がかりは、共通のラベルだけでした。修正では順序が重要です。先にPod、次にセレクターです。
    taughtIn: ownership#owner-walk

  - id: incident-letter-case
    title: 背後に誰もいないService
    symptom: 新しいアプリケーションが起動し、ReadyなPodが2個あります。Serviceにはアドレスがありますが、接続はすべて失敗します。
    goals:
      only-web:
        text: ServiceがDeploymentのPodにトラフィックを送る。
        unmet: Serviceの一覧に、Deploymentの2個のPodがありません。
      port:
        text: Serviceのポートが変わらない。
        unmet: クライアントはポート8080に接続しますが、Serviceにそのポートがなくなっています。
      lasts:
        text: 次のリリース後も、その状態が続く。
        unmet: Deploymentを再起動したところ、新しいPodがServiceの一覧に載りませんでした。
    signs:
      released: ラベルを変えたPodはServiceには一致しますが、ReplicaSetには一致しなくなりました。ReplicaSetはそれらを解放して別のPodを作ったので、トラフィックは二度と更新されないPodに流れています。Serviceのほうを変更してください。
    hints:
      - 図のPodを選んでください。どの要件を満たしていないでしょうか。
      - ラベルは、大文字と小文字の違いも含めて厳密に比較されます。
    debrief: セレクターは`frontEnd`、Podは`frontend`でした。何にも一致しないセレクターも有効なので、警告は出ませんでした。両者が食い違うときは、影響の少ないほうを変更します。
    taughtIn: selectors#queries

  - id: incident-version-selector
    title: 拒否されるアップグレード
    symptom: '`kubectl apply -f v2.yaml`が失敗します。サービスを止めずに`busybox:1.37`へ切り替え、その次のアップグレードも同じ理由で失敗しないようにしてください。'
    goals:
      serving:
        text: ServiceのReadyなエンドポイントが、一度も2個を下回らない。
        unmet: ServiceのReadyなエンドポイントが一時2個を下回りました。Deploymentを削除するとPodも消えるので、先に後継のPodがReadyになっている必要があります。
      upgraded:
        text: すべてのトラフィックが、`busybox:1.37`を動かすDeploymentのPodに届く。
        unmet: 新しいイメージを動かすDeploymentのPod以外のエンドポイントがあります。
      no-version:
        text: バージョンで選択するDeploymentがない。
        unmet: セレクターに`version`を含むDeploymentがまだあります。そのPodは、別のバージョンにできません。
    hints:
      - コマンドを実行して、エラーを読んでください。このオブジェクトでは、そのフィールドは決して変更できません。
      - 新しいDeploymentが必要です。Serviceは、PodがどのDeploymentのものかを気にしません。
      - '`v2.yaml`で名前を変え、`version`をセレクターから外します（テンプレートには残します）。適用して、新しいDeploymentがReadyになったら、古いほうを削除します。'
    debrief: Deploymentのセレクターは後から変えられないので、変わることのないラベルだけを入れるべきです。古いDeploymentを`--cascade=orphan`で削除する方法もあります。その場合は、`app=web`だけで選択する新しいDeploymentが古いReplicaSetを引き取り、ロールアウトで入れ替えます。
    taughtIn: ownership#cascading

  - id: incident-quarantine
    title: 証拠を残す
    symptom: 3個のPodのうち1個がエラーを返しており、監視システムがそれに`errors=high`というラベルを付けました。開発者は、異常が続いているうちに中を調べたいと言っています。
    goals:
      kept:
        text: 異常なPodが動き続ける。
        unmet: 異常なPodが削除され、証拠も一緒に消えました。
      serving:
        text: ServiceのReadyなエンドポイントが、一度も2個を下回らない。
        unmet: ServiceのReadyなエンドポイントが一時2個を下回りました。
      out:
        text: Deploymentの正常なPod 3個が、すべてのトラフィックを受ける。
        unmet: Serviceの一覧が、Deploymentの正常なPod 3個だけになっていません。
    signs:
      hash-only: ハッシュがなくなったPodはReplicaSetから外れ、代わりが作られました。しかしServiceはもともとハッシュを求めていないので、今もトラフィックを送っています。
    hints:
      - このPodは、ReplicaSetとServiceの2つの集合から外す必要があります。
      - 両方のセレクターが求めているラベルはどれでしょうか。
    debrief: '`app`を変えると、両方のセレクターから同時に外れます。ServiceはPodを一覧から外し、ReplicaSetはPodを解放して代わりを作ります。もう誰も片付けてくれないので、調査が終わったら削除してください。'
    taughtIn: membership#scale-down

  - id: incident-release-script
    title: 先へ進むのが早すぎるスクリプト
    symptom: '`release.sh`は`web`をロールアウトし、続いてマイグレーションを開始します。その時点で古いPodが残っていてはならないのですが、先週は残っていました。スクリプトを編集し、`sh release.sh`で試してください（このシェルではループは使えません）。判定では、猶予期間の異なる新しいクラスターで、`web-admin`も再起動しながら実行します。'
    goals:
      gentle:
        text: Serviceが一度も空にならず、古いPodが猶予期間を最後まで使える。
        unmet: スクリプトがServiceを空にしたか、古いPodの停止処理を打ち切りました。強制削除されたPodはAPIからは消えますが、コンテナはまだ動いていることがあります。
      waits:
        text: '`web`の古いPodがすべて消えてから、Job `migrate`が始まる。'
        unmet: 判定の実行の1つで、新しいイメージかJobが見当たらなかったか、古いPodがあるうちにJobが始まりました。`rollout status`は終了中のPodを待たず、固定時間の`sleep`はすべての猶予期間には合いません。`kubectl wait`も、`--timeout`を指定しなければ30秒であきらめます。
      prompt:
        text: その後30秒以内に、Jobが始まる。
        unmet: 判定の実行の1つで、古いPodが消えた後もスクリプトが長く待ち続けました。固定時間だけ待っているか、`web`の古いPod以外を待っています。
    hints:
      - スクリプトを実行して、図を見てください。Jobが現れたとき、何がまだ残っているでしょうか。イメージとJobはそのまま残るので、次に試す前に、その実行を元に戻してください。
      - ロールアウトの後では古いReplicaSetは消えており、`app=web`は`web-admin`にも一致します。古いPodは、ロールアウトの前に見つけるほうが簡単です。
      - '`OLD=$(kubectl get pods -l … -o name)`で控えておき、後で`kubectl wait --for=delete $OLD --timeout=1h`を実行します。'
    debrief: ロールアウトが完了するのは、古いPodが消えたときではなく、削除の印が付いたときです。事前に控えておけば、どれだけ時間がかかっても、待つべきPodだけを正確に待てます。
    taughtIn: ownership#history-limit

  - id: incident-ten-queries
    title: 1つの名前に10件のクエリ
    symptom: '`web`は、環境変数`API_HOST`のホストを一日中呼び出しており、名前解決のたびにクエリが10件かかっています。コードでは`search`と`cart.shop`という名前も使っていて、これらは変更できません。'
    goals:
      near:
        text: '`search`を引き続き解決できる。'
        unmet: '`search`を解決できなくなりました。クラスターのネームサーバーと検索リストが必要です。'
      far:
        text: '`cart.shop`を引き続き解決できる。'
        unmet: '`cart.shop`を解決できなくなりました。このイメージが使うmuslは、ドットが`ndots`以上ある名前では検索リストを使いません。'
      cheap:
        text: '`API_HOST`のホストを、クエリ2件で解決できる。'
        unmet: '`API_HOST`の名前は、クエリが2件より多くかかるか、APIにたどり着きません。'
    signs:
      pinned: '`hostAliases`にアドレスを書けばクエリは不要ですが、APIが移転したその日から誤ったアドレスになります。'
    hints:
      - '`kubectl exec deployment/web -- resolve api.example.com`でクエリを確認し、そのPodの`/etc/resolv.conf`を読んでください。'
      - 3つの名前のドットを、それぞれ数えてください。うまく分けられるしきい値はあるでしょうか。
      - テンプレートの`dnsConfig.options`で`ndots`を設定する（`value`は引用符で囲みます）か、`API_HOST`の名前の末尾にドットを付けます。
    debrief: 名前そのものより先に、クラスターの検索ドメイン3つと、ノードの1つが試されていました。`ndots:2`なら、`api.example.com`は直接外へ問い合わせ、`cart.shop`には検索リストを使います。末尾のドットなら、その名前だけに同じ効果があります。
    taughtIn: dns#search

  - id: incident-alpine
    title: 別のコンテナでは動くのに
    symptom: '`reports`と`web`はDNSの設定が同じで、どちらも環境変数`CART_HOST`のホストに接続します。`web`は、小さいイメージに移行してから、そのホストを見つけられません。'
    goals:
      reports:
        text: '`reports`が引き続きServiceを見つけられる。'
        unmet: '`reports`が、`CART_HOST`の名前でServiceを見つけられなくなりました。'
      web:
        text: '`web`も、名前でServiceを見つけられる。'
        unmet: '`web`は、`CART_HOST`の名前でServiceを見つけられません。'
    signs:
      more-search: '`web`の検索リストは長くなりましたが、使われていません。`ndots:1`では、muslはドットのある名前をそのまま試して、そこでやめます。'
    hints:
      - '`kubectl exec deployment/web -- getent ahosts cart.shop`を実行し、`reports`でも同じことを試してください。'
      - 2つのファイルは同じですが、イメージのCライブラリが違います。`ndots`を見てください。
      - '`ndots`を名前のドットの数より大きくするか、Serviceの完全な名前を使います。'
    debrief: この名前は以前からずっと、まずそのまま試されて失敗していました。glibcはその後で検索リストを使うので、誤りが隠れていたのです。muslはそうしません。
    taughtIn: dns#two-libraries

  - id: incident-host-network
    title: 報告できないエージェント
    symptom: 監視エージェントが、測定対象であるノード自身のネットワークで動いています。環境変数`COLLECTOR`で指定されたServiceを見つけられません。他のPodは、どれも見つけられます。
    goals:
      on-host:
        text: エージェントがホストネットワークにとどまる。
        unmet: ホストネットワークにエージェントがいないので、何も測定できません。
      finds:
        text: エージェントが、名前でコレクターを見つけられる。
        unmet: エージェントは、`COLLECTOR`の名前でServiceを見つけられません。
    signs:
      full-name: ノードのネームサーバーに問い合わせている限り、名前を長くしても効果はありません。そのサーバーは`cluster.local`を知らないからです。
    hints:
      - '`kubectl exec daemonset/agent -- cat /etc/resolv.conf`で、エージェントのファイルを読んでください。'
      - ホストネットワークでは、デフォルトの`dnsPolicy`は`Default`として動作します。そうならないポリシーがあります。
    debrief: '`hostNetwork`を使うと、`ClusterFirst`は何の警告もなく、ノードのDNS設定をPodに渡します。`ClusterFirstWithHostNet`なら、クラスターの設定を渡します。'
    taughtIn: dns#policies

  - id: incident-coredns
    title: 名前がまったく引けない
    symptom: アップグレードの後、クラスターのどこからも名前を解決できません。ConfigMapは`coredns.yaml`にあります。`node-resolv.conf`は、kubeletがノード上で読むファイルに当たります。
    goals:
      inside:
        text: CoreDNSの再起動後も、クラスター内の名前を解決できる。
        unmet: CoreDNSのPodを再起動したところ、`web`は`kubernetes`を解決できませんでした。
      outside:
        text: 外部の名前も解決できる。
        unmet: CoreDNSのPodを再起動したところ、`web`はクラスターの外の名前を解決できませんでした。
    signs:
      no-loop: '`loop`がなければCoreDNSは起動しますが、自分自身に転送したままです。警報を外しただけです。'
      loops: ファイルは読み込めるようになりましたが、CoreDNSは別の理由で停止しています。もう一度ログを読んでください。
    hints:
      - まず`kubectl logs -n kube-system -l k8s-app=kube-dns`を実行してください。
      - '`proxy`は`forward`に置き換えられました。`coredns.yaml`を編集して`kubectl replace -f coredns.yaml`を実行し、すぐ再試行させるためにPodを削除します。'
      - CoreDNSのPodの中では、`127.0.0.53`はCoreDNS自身です。ノードのリゾルバーが問い合わせているサーバーへ転送してください。
    debrief: 1つ目の誤りの陰に、2つ目が隠れていました。もう存在しないプラグインと、ローカルのリゾルバーを指すノードのファイルです。後者の恒久的な対策は、kubeletの`resolvConf`を、本来の上流が書かれたファイルに向けることです。
    taughtIn: coredns#changing

  - id: incident-list-item
    title: 余ったバケット
    symptom: チーム`beta`が解散したので、そのバケットを消す必要があります。`main.tf`のリストから取り除くと、データの詰まった3つのバケットまで置き換えられてしまいます。そのバケットだけを破棄するプランにしてください。判定では、それをコピーに適用します。
    goals:
      kept:
        text: 他の4つのバケットに影響がない。
        unmet: 別のチームのバケットが破棄されます。`count`では、`beta`より後ろの要素がすべて新しい位置にずれます。
      gone:
        text: '`beta`のバケットが破棄される。'
        unmet: 適用後も、`beta`のバケットが残っているか、代わりに別のバケットがあります。`state rm`は、バケットを破棄せずに記録から消すだけです。
      settled:
        text: その後のプランに、差分が残らない。
        unmet: 適用後の`terraform plan`が失敗するか、まだ変更を検出します。
    signs:
      no-plan: この構成ではプランを作れません。`terraform plan`を実行して、エラーを読んでください。
      no-moves: '`for_each`にするとすべてのバケットのアドレスが変わり、Terraformはどれも新しいバケットとみなします。残す4つのそれぞれについて、移動先を伝えてください。'
    hints:
      - '`beta`を取り除いて、`terraform plan`を実行してください。インスタンスのアドレスは、何で決まっているでしょうか。'
      - '`for_each = toset(local.teams)`なら、アドレスは他の要素に左右されません。'
      - 残すバケットごとに、古いインデックスから新しいキーへの`moved`ブロックを追加します。`[1]`はそのままにします。
    debrief: Terraformはアドレスで比較するので、インスタンスを残すには、新しいアドレスへ移してやります。アドレスがキーになったので、次にチームがなくなるときは1行の変更で済みます。
    taughtIn: terraform#keys
