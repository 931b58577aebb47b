version: 1
order: by-difficulty
challenges:
  - id: incident-debug-pod
    title: リクエストが3回に1回失敗する
    symptom: 今朝から、`web`へのリクエストの約3分の1が拒否されています。Deploymentの表示は2/2で、どちらのPodのログにもエラーはありません。
    goals:
      serving:
        text: 応答できるReadyなエンドポイントが、一度も2個を下回らない。
        unmet: 応答できるReadyなエンドポイントが、2個を下回った時点があります。「元に戻す」で、そうなる前まで戻ってください。
      only-web:
        text: すべてのリクエストに、ワークロードが管理する2個以上のPodが応答する。
        unmet: アプリケーション本来のPodから応答を得られないリクエストがあるか、応答するPodが2個未満です。
      lasts:
        text: 次のリリースの最中もその後も、修正の効果が続く。
        unmet: 次のリリースを試したところ、問題が起きました。
    signs:
      extra-label: '`debug`に新しいラベルが付きましたが、`app=web`も残っています。Serviceはセレクターにあるキーしか見ないので、ラベルを足してもPodはServiceから外れません。'
      pinned: Serviceのセレクターに`pod-template-hash`が入っています。この値は、リリースのたびに変わります。
    hints:
      - DeploymentにもServiceにもセレクターがあります。選ばれるPodは同じでしょうか。
      - 各PodのラベルをServiceのセレクターと見比べてください。選択されているのはどのPodでしょうか。
      - 紛れ込んでいるPodを見つけ、Serviceのセレクターに使われているラベルを変更するか外してください。
    debrief: デバッグ用のPodに`app=web`が付いていました。このPodには`pod-template-hash`がないので、どのReplicaSetにも数えられません。一方、Serviceのセレクターは`app=web`だけなので、トラフィックは届いてしまいます。Deploymentのレプリカ数をいくら見ても、気づけない問題です。
    taughtIn: membership#two-selectors
    placements:
      in-a-deployment:
        signs:
          in-template: Deployment `debug`が、テンプレートのラベルで新しいPodを作りました。
        hints:
          - DeploymentにもServiceにもセレクターがあります。選ばれるPodは同じでしょうか。
          - 紛れ込んでいるPodを見つけてください。オーナーは何で、ラベルはどこから来ているでしょうか。
          - 次に作られるPodも入らないように、そのDeploymentのPodテンプレートでラベルを変更してください。
        debrief: デバッグ用のDeploymentのPodテンプレートに、`app=web`が入っていました。Serviceはこのラベルだけで選択し、Podのオーナーは見ません。Podを削除しても次のPodが作られるだけなので、直すのはテンプレートかServiceです。

  - id: incident-migration-job
    title: マイグレーションのJobにトラフィックが流れる
    symptom: データベースのマイグレーションが始まった直後から、エラーが出ています。完了まであと1時間近くかかり、途中で止めることはできません。
    goals:
      migrating:
        text: マイグレーションのPodが中断されない。
        unmet: マイグレーションが中断され、データベースが中途半端な状態になりました。
      owned:
        text: そのPodのオーナーが、Jobのままである。
        unmet: Podは動いていますが、Jobの管理から外れています。Jobを削除した場合は、マイグレーションが失敗しても再試行されません。JobがPodを見失っただけの場合は、2つ目のマイグレーションが並行して始まってしまいます。
      serving:
        text: 応答できるReadyなエンドポイントが、一度も2個を下回らない。
        unmet: 応答できるReadyなエンドポイントが、2個を下回った時点があります。「元に戻す」で、そうなる前まで戻ってください。
      only-web:
        text: 30分以内に、すべてのリクエストにアプリケーションの2個以上のPodが応答するようになる。
        unmet: 終了時点または開始から30分を過ぎた時点で、アプリケーション本来のPodから応答を得られないリクエストがあったか、応答するPodが2個未満でした。
      lasts:
        text: 次のリリースの最中もその後も、修正の効果が続く。
        unmet: 次のリリースを試したところ、問題が起きました。
    signs:
      extra-label: JobのPodにラベルが1つ増えましたが、まだエンドポイントのままです。Serviceのセレクターには除外の条件を書けないので、`app=web`が付いている限り選択されます。
      pinned: Serviceのセレクターに`pod-template-hash`が入っています。この値は、リリースのたびに変わります。
    hints:
      - ServiceのエンドポイントになっているのはどのPodでしょうか。それぞれのオーナーも確認してください。
      - JobのPodテンプレートは変更できませんが、実行中のPodのラベルは変更できます。
      - Jobは`app`ではなく、専用のラベルでPodを見つけます。そのため、Podの`app`を変えてもJobには影響しません。
    debrief: JobのPodテンプレートに、アプリケーションと同じラベルが入っていました。Helmチャートですべてのリソースに同じラベルを付けると、こうなります。Podのラベルを変えて直るのは、今回の実行だけです。次のマイグレーションまでに、Jobに別のラベルを付けるか、サーバーのPodだけが持つラベルをServiceのセレクターに足してください。
    taughtIn: selectors#extra-label
    placements:
      in-the-service:
        hints:
          - ServiceのエンドポイントになっているのはどのPodでしょうか。それぞれのオーナーも確認してください。
          - ServiceのセレクターとPodのラベルを比べてください。サーバーのPodだけが持つラベルはどれでしょうか。
        debrief: Jobのラベルに問題はありませんでした。Serviceのセレクターは`team=sales`で、これはPodの役割ではなく担当チームを表すラベルです。そのため、同じチームのPodなら何でも選択されてしまいます。サーバーのPodだけが持つラベルで選択しましょう。

  - id: incident-webhook
    title: Webhookの呼び出しが3回に1回失敗する
    symptom: あるクラスターアドオンには、`webhook`と`manager`という2つのDeploymentがあります。Service `webhook`の呼び出しが、ときどき失敗します。Deploymentは両方とも必要です。また、Serviceにエンドポイントがない間は、誰もデプロイができなくなります。
    goals:
      serving:
        text: 応答できるReadyなエンドポイントが、常にある。
        unmet: 応答できるReadyなエンドポイントが、なくなった時点があります。「元に戻す」で、そうなる前まで戻ってください。
      only-webhook:
        text: すべての呼び出しに、Webhookを実行する2個以上のPodが応答する。
        unmet: Webhook本来のPodから応答を得られない呼び出しがあるか、応答するPodが2個未満です。
      lasts:
        text: 次のリリースの最中もその後も、修正の効果が続く。
        unmet: 次のリリースを試したところ、問題が起きました。
    signs:
      manager: Deployment `manager`がないか、ReadyなPodがありません。これがないと、アドオンは動きません。
      pinned: Serviceのセレクターに`pod-template-hash`が入っています。この値は、リリースのたびに変わります。
      by-hand: Serviceのセレクターに、どのPodテンプレートにもないラベルが入っています。新しいPodのラベルはテンプレートで決まり、古いPodからは引き継がれません。
    hints:
      - '`webhook`のPodにあって、`manager`のPodにないラベルはあるでしょうか。'
      - Deploymentのセレクターは変更できませんが、Podテンプレートにはラベルを足せます。Serviceのセレクターは変更できます。
      - '`operator.yaml`で`webhook`のPodテンプレートにラベルを足し、適用します。それが済んでから、同じラベルをServiceのセレクターにも足して、もう一度適用します。'
    debrief: 2つのReplicaSetは`pod-template-hash`で区別されていたので、Deploymentはどちらも正常に見えました。しかし、Serviceのセレクターには共通のラベルしかなく、トラフィックは両方に流れていました。修正は順序が大切です。先にPodへラベルを付け、その後でセレクターを変更します。
    taughtIn: ownership#owner-walk

  - id: incident-letter-case
    title: Serviceにエンドポイントがない
    symptom: 新しいアプリケーションが起動し、ReadyなPodが2個あります。ServiceにはIPアドレスも割り当てられていますが、接続はすべて失敗します。
    goals:
      only-web:
        text: Serviceのポート8080へのすべてのリクエストに、ワークロードが管理する2個以上のPodが応答する。
        unmet: アプリケーション本来のPodから応答を得られないリクエストがあるか、応答するPodが2個未満です。
      lasts:
        text: 次のリリースの最中もその後も、修正の効果が続く。
        unmet: 次のリリースを試したところ、問題が起きました。
    signs:
      released: ラベルを変えたPodはReplicaSetに一致しなくなったため、解放されて代わりのPodが作られました。解放されたPodは、今後のロールアウトで更新されません。Serviceのほうを変更してください。
      port: クライアントはTCPのポート8080に接続します。Serviceはそのポートを公開し、Podのポート8080に転送する必要があります。
      pinned: Serviceのセレクターに`pod-template-hash`が入っています。この値は、リリースのたびに変わります。
    hints:
      - Podを1個取り上げて、ラベルを見てください。Serviceのセレクターのうち、どの要件を満たしていないでしょうか。
      - ラベルは完全一致で比較され、大文字と小文字も区別されます。
    debrief: セレクターの値は`frontEnd`、Podのラベルは`frontend`でした。何にも一致しないセレクターも設定としては有効なので、警告は出ません。セレクターとラベルが食い違うときは、変更の影響が小さいほうを直します。
    taughtIn: selectors#queries
    placements:
      in-the-pods:
        debrief: セレクターの値は`frontend`、Podのラベルは`frontEnd`でした。何にも一致しないセレクターも設定としては有効なので、警告は出ません。打ち間違いはDeploymentの側にありますが、そのセレクターは変更できないので、Serviceを直すほうが早く済みます。

  - id: incident-version-selector
    title: アップグレードがAPIサーバーに拒否される
    symptom: '`kubectl apply -f v2.yaml`が失敗します。サービスを止めずに`busybox:1.37`へ切り替え、その次のアップグレードも同じ理由で失敗しないようにしてください。'
    goals:
      serving:
        text: リクエストが一度も失敗せず、Readyなエンドポイントも2個を下回らない。
        unmet: リクエストが失敗したか、Readyなエンドポイントが2個を下回った時点があります。古いPodがなくなる前に、新しいPodがReadyになり、Serviceに選択されている必要があります。
      upgraded:
        text: すべてのリクエストに、ワークロードが管理する`busybox:1.37`のPodが応答する。
        unmet: すべてのリクエストに、この条件を満たす2個以上のPodが応答する状態になっていません。
      lasts:
        text: バージョンのラベルが変わる次のアップグレードも、リクエストを失敗させずに完了する。
        unmet: 次のアップグレードを試したところ、問題が起きました。バージョンとともに変わるラベルは、どのセレクターにも入れられません。
    signs:
      pinned: Serviceのセレクターに、リリースのたびに変わるラベルが入っています。
    hints:
      - コマンドを実行して、エラーを読んでください。作成済みのDeploymentでは、このフィールドは変更できません。
      - 新しいDeploymentが必要です。PodがどのDeploymentのものかは、Serviceには関係ありません。
      - '`v2.yaml`でDeploymentの名前を変え、`version`をセレクターから外します（テンプレートには残します）。これを適用し、新しいDeploymentがReadyになったら、古いほうを削除します。'
    debrief: Deploymentのセレクターは後から変更できないので、値の変わらないラベルだけを入れましょう。別の解き方として、古いDeploymentを`--cascade=orphan`で削除する方法もあります。その後、セレクターを`app=web`だけにしたDeploymentを作ると、古いReplicaSetが引き取られ、ロールアウトでPodが入れ替わります。
    taughtIn: ownership#cascading
    placements:
      in-the-service-too:
        hints:
          - コマンドを実行して、エラーを読んでください。作成済みのDeploymentでは、このフィールドは変更できません。
          - 新しいDeploymentが必要です。そのPodは、Serviceに選択されるでしょうか。
          - まず、Serviceのセレクターから`version`を外します。次に`v2.yaml`でDeploymentの名前を変え、そのセレクターからも`version`を外します。これを適用し、新しいDeploymentがReadyになったら、古いほうを削除します。
        debrief: どちらのセレクターにも、バージョンが入っていました。Deploymentのセレクターは後から変更できないので、値の変わらないラベルだけを入れましょう。Serviceのセレクターは変更できますが、バージョンが入っていると、ロールアウトのたびに選択されるPodがなくなります。

  - id: incident-quarantine
    title: 異常なPodを削除せずに隔離する
    symptom: 3個のPodのうち1個がエラーを返しており、監視システムによって`errors=high`というラベルが付けられています。開発者は、異常が続いているうちに中を調べたいと言っています。
    goals:
      kept:
        text: 異常なPodが、そのままの状態で動き続ける。
        unmet: 異常なPodが停止されたか変更され、証拠が失われました。
      serving:
        text: 応答できるReadyなエンドポイントが、一度も2個を下回らない。
        unmet: 応答できるReadyなエンドポイントが、2個を下回った時点があります。「元に戻す」で、そうなる前まで戻ってください。
      out:
        text: すべてのリクエストに、ワークロードが管理する3個以上の正常なPodが応答する。
        unmet: アプリケーションの正常なPodから応答を得られないリクエストがあるか、応答するPodが3個未満です。
      lasts:
        text: 次のリリースが問題なく完了し、異常なPodもそのまま残る。
        unmet: 次のリリースを試したところ、問題が起きました。
    signs:
      hash-only: ハッシュのラベルを外したので、PodはReplicaSetから外れ、代わりのPodが作られました。しかし、Serviceのセレクターにはもともとハッシュがないため、トラフィックは今も届いています。
      pinned: Serviceのセレクターに`pod-template-hash`が入っています。この値は、リリースのたびに変わります。
    hints:
      - このPodは、ReplicaSetとServiceの両方から外す必要があります。
      - 両方のセレクターに共通するラベルはどれでしょうか。
    debrief: '`app`を変えると、Podはどちらのセレクターにも一致しなくなります。Serviceのエンドポイントから外れ、ReplicaSetからも解放されて、代わりのPodが作られます。隔離したPodは自動では片付かないので、調査が終わったら削除してください。'
    taughtIn: membership#scale-down
    placements:
      two-labels:
        hints:
          - このPodは、ReplicaSetとServiceの両方から外す必要があります。
          - 両方のセレクターを読んでください。共通するラベルはあるでしょうか。
        debrief: Serviceは`traffic`で、ReplicaSetは`app`で選択しているので、両方のラベルを外す必要があります。前者だけを外すと、PodはReplicaSetに数えられたままで、次のリリースで削除されてしまいます。隔離したPodは自動では片付かないので、調査が終わったら削除してください。

  - id: incident-release-script
    title: リリーススクリプトが古いPodを待たない
    symptom: '`release.sh`は、`web`をロールアウトしてからマイグレーションを開始するスクリプトです。マイグレーションは古いPodが残っている間に動いてはならないのですが、先週それが起きてしまいました。スクリプトを編集し、`sh release.sh`で試してください。判定では、猶予期間が5秒、60秒、900秒の新しいクラスターを用意し、`web-admin`も再起動している最中にスクリプトを実行します。'
    goals:
      gentle:
        text: リクエストが失敗せず、Serviceに常にReadyなエンドポイントがあり、古いPodの猶予期間も短縮されない。
        unmet: テスト実行の1つで、スクリプトがサービスを中断させたか、古いPodの停止処理を打ち切りました。
      waits:
        text: スクリプトが`busybox:1.37`をロールアウトし、`web`の古いPodがすべて消えてからJob `migrate`が始まる。
        unmet: テスト実行の1つで、新しいイメージかJobが見当たらなかったか、Jobの開始が早すぎました。
      prompt:
        text: 古いPodが消えてから30秒以内に、Jobが始まる。
        unmet: テスト実行の1つで、`web`の古いPodが消えた後も、スクリプトがすぐには先へ進みませんでした。待つ対象は、それらのPodだけにしてください。
      once:
        text: マイグレーションは1回だけ実行される。
        unmet: テスト実行の1つで、スクリプトがマイグレーションを2回以上開始しました。
    signs:
      gives-up: '`kubectl wait`は、`--timeout`を指定しないと30秒でタイムアウトします。'
      forced: Podを強制削除するとAPIからは消えますが、コンテナはまだ動いていることがあります。
    hints:
      - スクリプトを実行して、Podの様子を見てください。Jobが現れたとき、何がまだ残っているでしょうか。新しいイメージとJobはクラスターに残るので、もう一度試す前に、その実行を取り消してください。
      - ロールアウトが終わると古いReplicaSetは消えていますし、`app=web`は`web-admin`のPodにも一致します。古いPodは、ロールアウトの前に調べておくほうが簡単です。
      - '`OLD=$(kubectl get pods -l … -o name)`で名前を控えておき、ロールアウトの後で`kubectl wait --for=delete $OLD --timeout=1h`を実行します。'
    debrief: ロールアウトは、古いPodの削除が要求された時点で完了とみなされます。そのPodがまだ動いていても関係ありません。事前に名前を控えておけば、停止にどれだけ時間がかかっても、待つべきPodだけを待てます。
    taughtIn: ownership#history-limit

  - id: incident-ten-queries
    title: 1回の名前解決にクエリが10件かかる
    symptom: '`web`は、環境変数`API_HOST`で指定されたホストを絶えず呼び出しており、名前解決のたびにDNSクエリが10件発生しています。コードでは`search`と`cart.shop`という名前も使っていて、これらは変更できません。'
    goals:
      near:
        text: '`search`を引き続き解決できる。'
        unmet: '`search`を解決できなくなりました。この名前の解決には、クラスターのネームサーバーと検索リストが必要です。'
      far:
        text: '`cart.shop`を引き続き解決できる。'
        unmet: '`cart.shop`を解決できなくなりました。この名前の解決には、クラスターのネームサーバーと検索リストが必要です。'
      cheap:
        text: '`API_HOST`のホストを、クエリ2件で解決できる。'
        unmet: '`API_HOST`の名前の解決にクエリが3件以上かかっているか、DNSで元と同じホストに解決されていません。'
      lasts:
        text: CoreDNSの再起動と次のリリースの後も、修正の効果が続く。
        unmet: CoreDNSを再起動し、引き続きAlpineを使う次のリリースを適用したところ、満たされなくなった目標があります。修正はPodテンプレートに入れ、このイメージで効くものにする必要があります。
    signs:
      pinned: '`hostAliases`にアドレスを書けばクエリは不要ですが、そのホストのアドレスが変わった途端につながらなくなります。'
      musl-skips: AlpineのCライブラリはmuslで、ドットが`ndots`個以上ある名前には検索リストを使いません。
    hints:
      - '`kubectl exec deployment/web -- resolve api.example.com`でクエリを確認し、そのPodの`/etc/resolv.conf`を読んでください。'
      - 3つの名前のドットを、それぞれ数えてください。うまく分けられるしきい値はあるでしょうか。
      - Podテンプレートの`dnsConfig.options`で`ndots`を設定します（`value`は引用符で囲みます）。`API_HOST`の名前の末尾にドットを付ける方法もあります。
    debrief: 名前をそのまま問い合わせる前に、4つの検索ドメイン（クラスターの3つとノードの1つ）が試されていました。`ndots:2`にすると、`api.example.com`は最初からそのまま問い合わせ、`cart.shop`には引き続き検索リストを使います。末尾にドットを付けた場合は、その名前に限って検索リストが使われなくなります。
    placements:
      no-threshold:
        hints:
          - '`kubectl exec deployment/web -- resolve example.com`でクエリを確認し、そのPodの`/etc/resolv.conf`を読んでください。'
          - '`example.com`と`cart.shop`のドットを数えてください。`ndots`の値で、この2つの扱いを分けられるでしょうか。'
          - 末尾にドットがある名前には、検索リストが使われません。`API_HOST`の名前は変更できます。
        debrief: 名前をそのまま問い合わせる前に、4つの検索ドメイン（クラスターの3つとノードの1つ）が試されていました。`example.com`と`cart.shop`はどちらもドットが1つなので、`ndots`では区別できません。末尾にドットを付ければ、その名前に限って検索リストが使われなくなります。
    taughtIn: dns#search

  - id: incident-alpine
    title: 片方のコンテナでしか名前を解決できない
    symptom: '`reports`と`web`はDNSの設定が同じで、どちらも環境変数`CART_HOST`で指定されたホストに接続します。ところが、`web`を小さいイメージに移行してから、`web`だけがこのホストの名前を解決できません。'
    goals:
      reports:
        text: '`reports`が引き続きServiceを見つけられる。'
        unmet: '`reports`が、`CART_HOST`の名前でServiceを見つけられなくなりました。'
      web:
        text: '`web`も、名前でServiceを見つけられる。'
        unmet: '`web`は、`CART_HOST`の名前でServiceを見つけられません。'
      lasts:
        text: CoreDNSの再起動と次のリリースの後も、修正の効果が続く。
        unmet: CoreDNSを再起動し、引き続きAlpineを使う次のリリースを適用したところ、`web`はServiceを見つけられませんでした。修正はPodテンプレートに入れ、このイメージで効くものにする必要があります。
    signs:
      more-search: '`web`の検索リストは長くなりましたが、この名前には使われません。ドットが`ndots`個以上ある名前の場合、muslはそのまま問い合わせるだけで、検索リストは試しません。'
    hints:
      - "`kubectl exec deployment/web -- sh -c 'resolve $CART_HOST'`でクエリを確認し、`reports`でも同じことを試してください。"
      - 2つのPodの`/etc/resolv.conf`は同じですが、イメージのCライブラリが違います。`ndots`に注目してください。
      - '`ndots`を名前のドットの数より大きくするか、Serviceの完全な名前を使います。'
    debrief: この名前は以前から、まずそのまま問い合わせられ、そのたびに失敗していました。glibcは失敗すると検索リストを試すので、設定の誤りが表に出なかったのです。muslには、このフォールバックがありません。
    taughtIn: dns#two-libraries

  - id: incident-host-network
    title: ホストネットワークのエージェントがServiceを見つけられない
    symptom: ノードのネットワークを測定するため、監視エージェントをホストネットワークで動かしています。このエージェントが、環境変数`COLLECTOR`で指定されたServiceを見つけられません。ほかのPodからは問題なく見つかります。
    goals:
      on-host:
        text: エージェントが、引き続きホストネットワークで動く。
        unmet: エージェントがホストネットワークで動いていないため、ノードのネットワークを測定できません。
      finds:
        text: エージェントが、名前でコレクターを見つけられる。
        unmet: エージェントは、`COLLECTOR`の名前でServiceを見つけられません。
      outside:
        text: エージェントが、引き続きクラスターの外の名前を解決できる。
        unmet: エージェントが、クラスターの外の名前を解決できなくなりました。
      lasts:
        text: CoreDNSの再起動と次のリリースの後も、修正の効果が続く。
        unmet: CoreDNSを再起動して次のリリースを適用したところ、満たされなくなった目標があります。コンテナの中で加えた変更は、そのコンテナとともに消えます。また、CoreDNSはノードの`resolv.conf`にあるネームサーバーへ転送するので、そこにCoreDNS自身を指定してはいけません。
    signs:
      full-name: 問い合わせ先がノードのネームサーバーのままでは、名前を長くしても解決できません。このサーバーには`cluster.local`の情報がないからです。
    hints:
      - '`kubectl exec daemonset/agent -- cat /etc/resolv.conf`で、エージェントのDNS設定を確認してください。'
      - ホストネットワークでは、`dnsPolicy`のデフォルトである`ClusterFirst`は、`Default`と同じ動作になります。そうならないポリシーが別にあります。
    debrief: '`hostNetwork`を使うPodでは、`ClusterFirst`を指定していても、警告なしにノードのDNS設定が使われます。クラスターのDNS設定を使うには、`ClusterFirstWithHostNet`を指定します。'
    placements:
      own-nameserver:
        hints:
          - '`kubectl exec daemonset/agent -- cat /etc/resolv.conf`で、エージェントのDNS設定を確認してください。どのネームサーバーに問い合わせているでしょうか。'
          - Serviceの名前を知っているのは、クラスターのネームサーバーだけです。ホストネットワークでは`ClusterFirst`にしてもこのサーバーは使われませんが、使われるポリシーが別にあります。
        debrief: エージェントにはクラスターの検索ドメインが設定されていましたが、ネームサーバーはServiceの情報を持たないノードのものでした。ホストネットワークでは、`ClusterFirst`にしてもノードの設定が使われます。クラスターの設定を使うには、`ClusterFirstWithHostNet`を指定します。
    taughtIn: dns#policies

  - id: incident-coredns
    title: クラスター全体で名前を解決できない
    symptom: アップグレードの後、クラスターのどのPodからも名前を解決できません。CoreDNSのConfigMapは`coredns.yaml`にあります。`node-resolv.conf`は、kubeletがノード上で読むファイルに当たります。
    goals:
      inside:
        text: 新しいServiceも含め、クラスター内の名前を解決できる。
        unmet: Serviceを新しく作ったところ、`web`はその名前を解決できませんでした。
      outside:
        text: 外部の名前も解決できる。
        unmet: クラスターの外の名前を問い合わせたところ、外部のサーバーからの応答が得られませんでした。
      lasts:
        text: CoreDNSの再起動と次のリリースの後も、修正の効果が続く。
        unmet: CoreDNSを再起動して`web`の次のリリースを適用したところ、満たされなくなった目標があります。新しいCoreDNSのPodは、その時点のConfigMapとノードの`resolv.conf`を読み込みます。
      steady:
        text: CoreDNSが動き続ける。
        unmet: 新しいCoreDNSのPodを起動したところ、5分以内にクラッシュするか、強制終了されたものがありました。ログとイベントを確認してください。
    signs:
      no-loop: '`loop`を外せばCoreDNSは起動しますが、クエリは自分自身に転送されたままです。これでは警報を止めただけです。'
      loops: Corefileは読み込めるようになりましたが、今度は別の理由でCoreDNSが終了しています。もう一度ログを読んでください。
    hints:
      - まず`kubectl logs -n kube-system -l k8s-app=kube-dns`を実行してください。
      - '`proxy`プラグインは`forward`に置き換えられました。`coredns.yaml`を編集して、`kubectl replace -f coredns.yaml`を実行します。その後CoreDNSのPodを削除すると、すぐに新しいPodが起動します。'
      - CoreDNSのPodの中では、`127.0.0.53`はCoreDNS自身を指します。ノードのリゾルバーが使っている上流のサーバーへ転送してください。
    debrief: 問題は2つあり、1つ目の陰に2つ目が隠れていました。1つ目は、廃止されたプラグインがCorefileに書かれていたこと、2つ目は、ノードの`resolv.conf`がローカルのリゾルバーを指していたことです。2つ目を根本から直すには、kubeletの`resolvConf`に、本来の上流サーバーが書かれたファイルを指定します。
    placements:
      with-entry:
        goals:
          entry:
            text: 社内用の名前`ledger.corp.example`も解決できる。
            unmet: '`web`は、`ledger.corp.example`を正しいアドレスに解決できませんでした。このエントリはアップグレードの前からCorefileにあり、今も使われています。'
      never-ready:
        goals:
          entry:
            text: 社内用の名前`ledger.corp.example`も解決できる。
            unmet: '`web`は、`ledger.corp.example`を正しいアドレスに解決できませんでした。このエントリはアップグレードの前からCorefileにあり、今も使われています。'
        signs:
          not-ready: CoreDNSは動くようになりましたが、PodがReadyでないため、Serviceはクエリを送りません。readinessプローブが何を確認しているかを調べてください。
        hints:
          - まず`kubectl logs -n kube-system -l k8s-app=kube-dns`を実行してください。
          - CoreDNSのPodの中では、ループバックアドレスはCoreDNS自身を指します。`coredns.yaml`で、ノードのリゾルバーが使っている上流のサーバーを転送先にしてください。`kubectl replace -f coredns.yaml`を実行したら、CoreDNSのPodを削除します。
          - readinessプローブは、ポート8181の`/ready`に問い合わせます。これに応答するのは、どのプラグインでしょうか。
        debrief: 問題は2つあり、1つ目の陰に2つ目が隠れていました。1つ目は、CoreDNSがクエリを自分自身に転送し、`loop`に停止させられていたことです。2つ目は、`ready`がないためreadinessプローブに応答できず、ServiceにReadyなエンドポイントがなかったことです。
    taughtIn: coredns#changing

  - id: incident-list-item
    title: Terraformのリストからバケットを1つだけ削除する
    symptom: チーム`beta`が解散したので、そのバケットを削除する必要があります。しかし、`main.tf`のリストから取り除くだけでは、データの入ったほかのチームのバケットまで置き換えられてしまいます。`beta`のバケットだけを破棄するプランにしてください。判定では、そのプランをステートのコピーに適用します。
    goals:
      kept:
        text: ほかの4つのバケットに影響がない。
        unmet: 別のチームのバケットが破棄されたか、Terraformの管理から外れました。バケットを残すには、ステート上のアドレスが、構成でそのチームに割り当てられるアドレスと一致している必要があります。
      gone:
        text: '`beta`のバケットが破棄される。'
        unmet: 適用後も、`beta`のバケットが残っているか、代わりのバケットが作られています。なお、`state rm`はステートから記録を消すだけで、バケットは破棄しません。
      settled:
        text: その後のプランに、差分が残らない。
        unmet: 適用後に`terraform plan`を実行すると、失敗するか、まだ差分が出ます。
    signs:
      no-plan: この構成ではプランを作れません。`terraform plan`を実行して、エラーを読んでください。
      no-moves: '`for_each`に変えるとすべてのバケットのアドレスが変わり、どれも新しいバケットとみなされます。残す4つのバケットそれぞれの移動先を、Terraformに伝えてください。'
    hints:
      - '`beta`を取り除いて、`terraform plan`を実行してください。インスタンスのアドレスは、何で決まっているでしょうか。'
      - '`for_each = toset(local.teams)`にすれば、バケットのアドレスはリストのほかの要素に左右されません。'
      - 残すバケットごとに、古いインデックスから新しいキーへの`moved`ブロックを追加します。`beta`のバケットは移動しません。
    debrief: Terraformはインスタンスをアドレスで対応付けるので、インスタンスを残すには、新しいアドレスへ移動する必要があります。アドレスがキーで決まるようになったので、次にチームを削除するときは1行の変更で済みます。
    taughtIn: terraform#keys

  - id: incident-stuck-rollout
    title: 新しいバージョンがいつまでも出ない
    symptom: '`shop`のバージョン2をリリースするために`v2.yaml`が適用されましたが、顧客に応答しているのはバージョン1のままです。バージョン2は`busybox:1.37`で動き、`v2 region=europe currency=EUR`と応答するはずです。サービスを止めずに、リリースを完了させてください。'
    goals:
      serving:
        text: 作業中、`shop`へのリクエストが1件も失敗しない。
        unmet: 作業中にリクエストが失敗しました。サービスを支えていたのは古いPodなので、新しいPodがReadyになるまでは残してください。「元に戻す」で、停止する前まで戻れます。
      shipped:
        text: 2個のPodが`busybox:1.37`で動き、応答がすべて`v2 region=europe currency=EUR`になる。
        unmet: 正しいイメージと設定でのバージョン2のリリースが、まだ完了していません。
      lasts:
        text: 次のリリースも完了し、同じ応答を返す。
        unmet: 次のリリースを試したところ、完了しないか、応答が変わりました。新しいPodの設定は、その時点のPodテンプレートとConfigMapで決まります。
    signs:
      no-key: 新しいPodはイメージを取得できましたが、コンテナを作成できていません。そのPodをdescribeして、何が足りないのかを確認してください。
      rolled-back: Podテンプレートがバージョン1に戻っています。ロールバックすれば止まったロールアウトは片付きますが、テンプレート全体が元に戻るので、バージョン2は改めてリリースする必要があります。
      empty-value: 応答の中に、値が空の設定があります。コンテナは起動できても、バージョン2にはその値が必要です。
    hints:
      - Podの一覧を見てください。動いていないのはどのPodでしょうか。そのイベントには何と書かれていますか。
      - そのPodのイメージを、バージョン2で使うはずのものと比べてください。直したら、もう一度Podを確認します。1つのエラーが別のエラーを隠していることがあります。
      - イメージを`busybox:1.37`にします。次に、`v2.yaml`が参照するキーをConfigMap `shop-config`のキーと比べ、`CURRENCY`の値が`EUR`になるようにしてください。
    debrief: イメージのタグに打ち間違いがあり、さらにPodがConfigMapにないキーを参照していました。kubeletはイメージを取得してからコンテナの環境変数を組み立てるので、1つ目のエラーが2つ目を隠していました。新しいPodがReadyにならない間、Deploymentは古いPodを残すため、顧客にはどちらのエラーも見えません。自動でロールバックされることはないので、リリースのたびに`kubectl rollout status`を確認してください。
    taughtIn: traffic#readiness

  - id: incident-refused
    title: エンドポイントがあるのに、すべて拒否される
    symptom: 今朝、`api`がデプロイされました。Podは2個ともReadyで、Serviceのエンドポイントにもなっていますが、`api:80`への接続はすべて拒否されます。クライアント側は変更できません。
    goals:
      answering:
        text: '`api:80`へのリクエストすべてに応答があり、2個のPodがそれを分担する。'
        unmet: '`api:80`へのすべてのリクエストに、アプリケーションの2個のPodが応答する状態になっていません。'
      lasts:
        text: 次のリリース後も、修正の効果が続く。
        unmet: 次のリリースを試したところ、完了しないか、新しいPodが応答しませんでした。実行中のコンテナの中で起動したものや変更したものは、そのコンテナと一緒に消えます。
    signs:
      moved-port: クライアントが使うポート80が、Serviceからなくなっています。
      stale: ConfigMapは変わりましたが、実行中のコンテナは古い値のままです。コンテナの環境変数は、起動時に一度だけ設定されます。
      loopback: Serviceの転送先は、サーバーのポートになりました。サーバーが待ち受けているアドレスも確認してください。
      wrong-target: サーバーはPodの外からの接続を受け付けるようになりましたが、Serviceは何も待ち受けていないポートに転送しています。
    hints:
      - Readyなエンドポイントがあるので、拒否しているのはPodです。EndpointSliceは、接続をどのアドレスとポートに送るでしょうか。
      - '`kubectl exec deployment/api -- netstat -ltn`を実行し、ポートとアドレスの両方をエンドポイントのものと比べてください。'
      - Serviceの`targetPort`が8080を指すようにします。次に`api-config`の`HOST`を`0.0.0.0`にし、Podが新しい値を読むようにDeploymentを再起動してください。
    debrief: 2つの問題が、同じエラーを起こしていました。Serviceの転送先はポート8000でしたが、サーバーが待ち受けていたのは8080です。しかも、待ち受けアドレスはPodの外から届かない`127.0.0.1`だけでした。エンドポイントになっていることから分かるのは、ラベルが一致し、Readyと見なされていることだけです。転送先のポートにHTTPかTCPのReadiness Probeがあれば、どちらの問題にも気づけました。
    taughtIn: traffic#errors

  - id: incident-dropped-requests
    title: リリースのたびにリクエストが失敗する
    symptom: '`web`のリリースは毎回成功と表示されますが、そのたびに顧客側でしばらくエラーが出ます。`kubectl rollout restart`で再現してもかまいません。サーバーはキャッシュの準備に20秒かかり、次のバージョンではさらに長くなります。そのリリースで、リクエストが1件も失われないようにしてください。'
    goals:
      serving:
        text: Serviceに、常にReadyなエンドポイントがある。
        unmet: ServiceのReadyなエンドポイントが一時なくなりました。「元に戻す」で、そうなる前まで戻ってください。
      answering:
        text: 状態が落ち着いたあと、2個のPodがすべてのリクエストに応答する。
        unmet: リリース中でないときも、すべてのリクエストに2個のPodが応答する状態になっていません。
      lasts:
        text: 起動がさらに遅い次のリリースが、リクエストを1件も失敗させずに完了する。
        unmet: 次のリリースを試したところ、リクエストが失敗したか、リリースが完了しませんでした。
      broken:
        text: いつまでも待ち受けを始めないバージョンにはトラフィックが届かず、古い2個のPodが応答し続ける。
        unmet: サーバーが起動しないバージョンをリリースしたところ、トラフィックが届いたか、正常なPodが置き換えられました。
    signs:
      never-ready: 動いているのにReadyでないPodがあります。Probeが失敗する理由は、そのPodのイベントで分かります。
      min-ready: '`minReadySeconds`を設定すると、Deploymentは古いPodを長く残します。しかしServiceはこの値を見ないので、新しいPodがReadyになった時点でトラフィックを送ります。'
      no-warm-up: キャッシュの準備時間を変更しましたが、これはアプリケーション自身の処理を表しています。次のバージョンには、そのバージョンの準備時間があります。
      fixed-delay: このProbeは決まった時間だけ待ち、サーバーには接続しません。サーバーが待ち受けていなくても成功してしまいます。
    hints:
      - Deploymentを再起動し、すぐにリクエストを送ってください。拒否するのはどのPodでしょうか。そのログには何と出ていますか。
      - 新しいPodは、サーバーが待ち受けを始める前からReadyと見なされています。どうすればkubeletにその違いが分かるでしょうか。
      - '`web.yaml`で、ポート8080への`httpGet`を使う`readinessProbe`をコンテナに追加し、ファイルを適用してください。'
    debrief: Readiness Probeがないと、コンテナが動き出した時点でPodはReadyになります。そのため、Serviceは準備中のサーバーにトラフィックを送り、Deploymentは正常に動いていたPodを削除していました。サーバーに接続するProbeなら、起動にどれだけかかっても両方を防げます。実際のクラスターでは、停止の指示ですぐに終了するサーバーには、各ノードが接続を送らなくなるまで待つ短い`preStop`も必要です。
    taughtIn: traffic#readiness
    placements:
      in-the-service:
        hints:
          - Deploymentを再起動し、すぐにリクエストを送ってください。拒否するのはどのPodでしょうか。そのPodはReadyですか。
          - Readiness Probeは機能しています。新しいPodがReadyかどうかをEndpointSliceの内容と比べ、それからServiceを読んでください。
          - '`web.yaml`のServiceから`publishNotReadyAddresses`を削除し、ファイルを適用してください。'
        debrief: PodにはReadiness Probeがありましたが、`publishNotReadyAddresses`はProbeの結果にかかわらず、すべてのエンドポイントをReadyにします。そのため、Serviceは準備中のサーバーにトラフィックを送っていました。このフィールドは、Readyになる前に互いを見つける必要がある分散システムのメンバー向けです。その用途には、ヘッドレスServiceを別に用意してください。

  - id: incident-slow-start
    title: 起動し終わる前にサーバーが再起動する
    symptom: '`search`が停止しています。Podは再起動を繰り返していますが、ログにエラーはありません。起動時に読み込むインデックスが大きくなり、今では45秒かかります。次のバージョンでは100秒になります。また、このサーバーはときどき故障するので、今後も人手を借りずに復旧できなければなりません。'
    goals:
      answering:
        text: 2個のPodが、すべてのリクエストに応答する。
        unmet: '`search`へのすべてのリクエストに、2個のPodが安定して応答する状態になっていません。'
      heals:
        text: エラーを返し始めたサーバーが再起動され、2分以内に復旧する。
        unmet: 1つのサーバーをどのページにも404を返す状態にしたところ、2分以内に復旧しませんでした。この時間には、エラーの検出とインデックスの再読み込みが含まれます。
      lasts:
        text: 起動に100秒かかる次のリリースが、リクエストを失敗させずに完了する。
        unmet: 次のリリースを試したところ、完了しないか、リクエストが失敗しました。新しいPodには、再起動されずトラフィックも届かない時間が100秒必要です。
    signs:
      readiness: Readiness Probeの開始を遅らせましたが、このProbeが決めるのはPodにトラフィックを送るかどうかだけです。コンテナを再起動することはありません。
      no-liveness: コンテナにLiveness Probeがないので、動いたまま故障したサーバーは再起動されません。
      no-index: 読み込み時間を変更しましたが、これはアプリケーション自身の処理を表しています。次のバージョンには、そのバージョンの読み込み時間があります。
    hints:
      - サーバーは自分で終了しているのではありません。Podをdescribeし、誰が止めているのかをイベントで確認してください。
      - Probeは`periodSeconds`の間隔で実行され、`failureThreshold`回失敗すると見切りをつけます。ここでは何秒になるでしょうか。サーバーには何秒必要ですか。
      - コンテナに`/healthz`への`startupProbe`を設定し、`periodSeconds`と`failureThreshold`の積が100を十分に超えるようにしてください。Liveness Probeはそのままにします。
    debrief: Probeが15秒ほどで見切りをつけるため、kubeletは読み込み中のサーバーを強制終了し、再起動のたびに最初からやり直しになっていました。余裕のあるStartup Probeを設定すると、それが最初に成功するまで、ほかのProbeは実行されません。起動には数分かけられるうえ、故障したサーバーはLiveness Probeが引き続きすぐに検出します。
    taughtIn: traffic#readiness

  - id: incident-egress
    title: 新しいegressポリシーで、すべてが止まった
    symptom: セキュリティチームが`policy.yaml`を適用しました。`checkout`が呼び出せるアプリケーションを、`stock`と`payments`だけにするためです。ところが、それ以来この2つの呼び出しも失敗しています。`kubectl exec deployment/checkout -- wget -qO- stock`で試せます。制限を保ったまま、呼び出しを復旧してください。
    goals:
      reaches:
        text: '`checkout`が、`stock`と`payments`に名前で接続できる。'
        unmet: '`checkout`からのリクエストが届かないServiceがあります。'
      closed:
        text: '`checkout`が、`payroll`にも、別のNamespaceの新しいアプリケーションにも接続できない。'
        unmet: '`checkout`が、接続してはいけないアプリケーションに接続できます。ポリシーの許可は足し合わされるので、広すぎるルールが1つあれば通ってしまいます。'
      lasts:
        text: リリース後も、PodやServiceのアドレスが変わったあとも、呼び出しが成功する。
        unmet: Service `stock`を作り直し、`checkout`とクラスターDNSのPodを入れ替えたところ、呼び出しが失敗しました。
    signs:
      no-policy: このNamespaceにポリシーが1つもないので、Podはどこにでも接続できます。
      isolated: 'Podのingressも分離し、何も通さないポリシーがあります。`policyTypes: [Egress]`と書かない限り、デフォルトでそうなります。'
      service-address: ルールにServiceのアドレスが書かれています。ここでは多くのネットワークプラグインと同じく、ポリシーが接続を調べるのは、宛先がPodのアドレスに書き換えられたあとです。代わりにPodを選択してください。
      pinned: '`hostAliases`にアドレスを書けば名前解決は要りませんが、Serviceのアドレスが変わった時点で誤った値になります。'
    hints:
      - エラーをよく読んでください。同じリクエストをServiceのIPアドレスに送ると、成功するでしょうか。
      - '`checkout`は、接続の前に名前を解決する必要があります。そのクエリに答えるのは、どのNamespaceのどのPodで、プロトコルは何でしょうか。そのすべてを許可するルールはありますか。'
      - ポート53へのegressを、UDPとTCPの両方で許可してください。1つのピアに、`kubernetes.io/metadata.name=kube-system`の`namespaceSelector`と、`k8s-app=kube-dns`の`podSelector`を書きます。
    debrief: ポリシーがPodのegressを分離すると、DNSクエリにも、ほかの接続と同じようにルールが必要になります。2つの呼び出しは最初から許可されていましたが、名前を解決できませんでした。DNSのルールは`kube-system`のPodを指す必要があり、`podSelector`だけでは届きません。また、プロトコルのないポートはTCPを意味するので、UDPの明記も必要です。大きな応答に備えて、TCPも許可してください。
    taughtIn: policies#egress

  - id: incident-open-database
    title: データベースに接続できるPodが多すぎる
    symptom: '`db`に接続してよいのは、`default`の`api`、`ops`の`backup`、`analytics`の`reports`という3つのクライアントだけです。`policies.yaml`にはそれぞれのポリシーがありますが、監査で別のPodからの接続が見つかりました。3つのクライアントを止めずに、この穴をふさいでください。接続は`kubectl exec -n ops deployment/backup -- wget -T 3 -qO- db.default:5432`のようにして試せます。'
    goals:
      serving:
        text: 3つのクライアントが、常に`db`に接続できる。
        unmet: 3つのクライアントのいずれかが、`db`に接続できませんでした。一時的なものだった場合は、「元に戻す」でそうなる前まで戻ってください。
      closed:
        text: あとから作られるPodも含めて、ほかのPodは接続できない。
        unmet: 3つのクライアント以外のPodが、`db`に接続できます。
      namesakes:
        text: クライアントと同じラベルがあっても、別のNamespaceのPodは接続できない。
        unmet: クライアントと同じラベルを持つPodが、別のNamespaceから接続できました。1つのピアで、Namespaceとラベルの両方を条件にする必要があります。
      lasts:
        text: すべてのアプリケーションの次のリリース後も、修正の効果が続く。
        unmet: すべてのアプリケーションをリリースしたところ、クライアントが締め出されたか、ほかのPodが接続できました。新しいPodはアドレスが変わり、ラベルもテンプレートにあるものだけになります。
    signs:
      no-policy: データベースのNamespaceに、ポリシーが1つもありません。どのポリシーにも選択されないPodは、すべての接続を受け付けます。
      deny-added: ルールのないポリシーを足しても、許可は減りません。ポリシーは許可しかしないので、許可しすぎているポリシーのほうを変更する必要があります。
    hints:
      - すべてのNamespaceのPodを一覧し、それぞれから接続してみてください。接続できてはいけないのはどれでしょうか。
      - '`kubectl describe networkpolicies`を実行し、各ポリシーの`From:`の行を数えてください。クライアントは、そのうち1つに一致すれば通ります。'
      - '`policies.yaml`には、`namespaceSelector`の直後なのに先頭にハイフンが付いた`podSelector`が1つあります。そのハイフンをスペースに置き換えて、ファイルを適用してください。'
    debrief: 余分なハイフン1つで、条件を2つ持つ1つのピアが、条件を1つずつ持つ2つのピアになっていました。1つ目は、クライアントのNamespaceにあるすべてのPodを通します。2つ目は、データベース自身のNamespaceでクライアントのラベルを持つPodを通します。本来のクライアントはどちらでも接続できるので、誰も気づきませんでした。ポリシーは必ず、失敗するはずの接続でもテストしてください。
    taughtIn: policies#peers

  - id: incident-one-per-node
    title: クラスターに余裕があるのにロールアウトが進まない
    symptom: '`gateway`は、ノードを1台失ってもPodが1個しか減らないように、3台のノードで1個ずつ動いています。ノードはほぼ空いているのに、`nginx:1.28`へのアップグレードがまったく進みません。Podが2個あればしばらく負荷に耐えられますが、1個では足りません。ノードは追加できません。'
    goals:
      serving:
        text: 常に2個以上のPodが応答し、リクエストが1件も失敗しない。
        unmet: 応答するPodが一時2個を下回ったか、リクエストが失敗しました。「元に戻す」で、そうなる前まで戻ってください。
      shipped:
        text: 3台のノードにある3個のPodが、すべてのリクエストに`nginx:1.28`で応答する。
        unmet: すべてのリクエストに、3台のノードにある3個のPodが`nginx:1.28`で応答する状態になっていません。
      apart:
        text: ノードをドレインしても、2個のPodが同じノードに同居しない。
        unmet: ノードを1台ドレインしたところ、別のノードで2個のPodが同居しました。スケジューラーはPodをなるべく分散させますが、それを保証するのは必須のルールだけです。
      lasts:
        text: 次のリリースが人手を借りずに完了し、最初の2つの目標を満たす。
        unmet: 次のリリースを試したところ、途中で止まったか、一度にPodを減らしすぎたか、Podのあるノードが足りなくなりました。Deploymentが自力でPodを入れ替えられる必要があります。
    signs:
      rolled-back: Podテンプレートが古いイメージに戻っています。止まっているものはなくなりましたが、アップグレードは改めて行う必要があります。
      old-rule: 新しいPodは、自分のルールには妨げられなくなりましたが、古いPodのルールに妨げられています。実行中のPodは、作成時のアンチアフィニティを持ち続けます。
    hints:
      - PendingのPodをdescribeしてください。各ノードは、なぜそのPodを受け入れないのでしょうか。
      - 新しいPodは、古いPodがいなくなるのを待っています。新しいPodがReadyになる前に、Deploymentは3個のうち何個を減らせるでしょうか。
      - '`maxUnavailable`のパーセンテージは切り捨てられます。`spec.strategy.rollingUpdate.maxUnavailable`を1にし、アンチアフィニティはそのままにしてください。'
    debrief: 'アンチアフィニティのルールは新旧どちらのバージョンにも一致するので、新しいPodには古いPodのないノードが必要でした。一方、`maxUnavailable`は0個になるため、Deploymentは新しいPodがReadyになるまで古いPodを削除しません。利用できないPodを1個許せば、この待ち合いは終わります。`matchLabelKeys: [pod-template-hash]`で新旧の同居を許す方法もありますが、効果があるのは実行中のPodにもその設定が入ってからです。'
    taughtIn: placement#versions

  - id: incident-endless-drain
    title: ドレインがいつまでも終わらない
    symptom: '`node-2`をアップグレードする予定ですが、Podはすべて正常なのに、`kubectl drain node-2`が一晩中失敗し続けています。`web`も`cart`も止めずにノードを空にし、原因を取り除いてください。Job `report-1`は完了まであと数時間かかり、途中で止めることはできません。今後もCronJob `report`からJobが作られます。'
    goals:
      job:
        text: '`report-1`のPodが動き続け、そのJobに属したままである。'
        unmet: JobのPodが停止したか、Jobの管理から外れています。数時間分の処理が無駄になりかねません。
      serving:
        text: 作業中、`web`と`cart`へのリクエストが1件も失敗しない。
        unmet: 作業中にリクエストが失敗しました。どちらのアプリケーションも、最初はPodが2個とも`node-2`にあるので、1個ずつ移す必要があります。「元に戻す」で、停止する前まで戻ってください。
      drained:
        text: '`node-2`がcordonされていて、Podが1個もない。'
        unmet: '`node-2`にまだPodがあるか、cordonが解除されています。'
      next-job:
        text: '`report`から引き続きJobを作成でき、そのJobがアプリケーションに影響しない。'
        unmet: '`report`からJobを作成できなかったか、作成後にリクエストが失敗しました。'
      first-budget:
        text: 次のJobの実行中も、ドレインは`web`のPodを退避できる。ただし、最後のReadyな1個は退避できない。
        unmet: 次のJobを開始し、`web`のすべてのPodの退避を同時に要求しました。バジェットは、その一部を許可し、最後の1個を拒否する必要があります。
      second-budget:
        text: '`cart`についても同様である。'
        unmet: 次のJobを開始し、`cart`のすべてのPodの退避を同時に要求しました。バジェットは、その一部を許可し、最後の1個を拒否する必要があります。
    signs:
      no-budget: バジェットが1つもないので、次のドレインではすべてのPodが同時に退避されるおそれがあります。
      counts-job: Podの期待数を計算できず、退避を1件も許可しないバジェットが残っています。describeして、イベントを確認してください。
    hints:
      - '`kubectl drain node-2 --timeout=20s`を実行して、退避が失敗する理由を読んでください。次に`kubectl describe pdb`を実行します。'
      - 各バジェットのセレクターを`kubectl get pods -l`で試してください。両方の一覧に出るPodはありますか。どのPodも、レプリカ数を持つワークロードに属しているでしょうか。
      - アプリケーションごとに、サーバーのPodだけを選択するバジェットを1つ用意します。セレクターは`app=web,component=server`と`app=cart,component=server`です。そのあと、もう一度ドレインしてください。
    debrief: 問題は2つありました。`web`のPodは2つのバジェットに選択されていましたが、APIサーバーは、複数のバジェットを持つ実行中のPodの退避を拒否します。さらに、どちらのバジェットもJobのPodを選択していました。`maxUnavailable`の計算には各Podのオーナーのレプリカ数が必要ですが、Jobにはそれがないため、退避は1件も許可されませんでした。守りたいPodだけを選択し、1個のPodに付くバジェットは1つまでにしてください。
    taughtIn: budgets#counting

  - id: incident-extract-module
    title: モジュールを切り出すとデータベースが破棄される
    symptom: 同僚が、`orders`データベースと2台のレプリカを、モジュール`storage`に移しました。実物は何も変わらないはずなのに、プランでは3つとも破棄されます。モジュールは残したまま、追加も変更も破棄もないプランにしてください。そのプランを、ステートのコピーに適用して採点します。
    goals:
      kept:
        text: データベースと2台のレプリカが、そのまま残っている。
        unmet: データベースかレプリカが破棄されたか、Terraformの管理から外れました。残るのは、現在の構成で宣言されているアドレスで、ステートに記録されているものだけです。
      extracted:
        text: 3つとも、モジュール`storage`の中にある。
        unmet: 適用後も、モジュールに入っていないものがあります。リファクタリングを取り消せば破棄は避けられますが、チームはモジュールを必要としています。
      quiet:
        text: プランに、追加も変更も破棄もない。
        unmet: '`terraform plan`が失敗するか、アドレスの変更以外の操作がまだ残っています。'
    signs:
      no-plan: この構成ではプランを作成できません。`terraform plan`を実行して、エラーを読んでください。
      old-indexes: レプリカはモジュールに移りましたが、インデックスが付いたままです。モジュールの中ではキーが使われています。
    hints:
      - '`terraform state list`の結果を、プランが作成しようとしているアドレスと比べてみましょう。それぞれどこが違うでしょうか。'
      - 変更は、モジュールへの移動だけではありません。一方のリソースは名前が変わり、もう一方は`for_each`を使うようになりました。どのレプリカがどのインデックスかは、`terraform state show`でわかります。
      - ルートモジュールに`moved`ブロックを3つ書きます。それぞれ、ステートにあるアドレスから、`module.storage`で始まるアドレスへの移動です。
    debrief: リソースをモジュールに移すとアドレスが変わります。名前やキーを変えた場合も同じです。Terraformが、値を見て新旧のアドレスを対応付けることはありません。プランに移動しか残らなくなって初めて、リファクタリングは完了です。
    taughtIn: modules#extracting
