version: 1
order: by-difficulty
challenges:
  - id: incident-debug-pod
    title: One request in three fails
    symptom: >-
      Since this morning, about a third of the requests to `web` have been refused. The Deployment
      shows 2/2, and neither of its Pods has logged an error.
    goals:
      serving:
        text: The Service never has fewer than two ready endpoints that answer.
        unmet: >-
          At some point the Service had fewer than two ready endpoints that answered. Use Undo to go
          back to before that happened.
      only-web:
        text: Every request is answered, by two or more Pods that a workload controller manages.
        unmet: >-
          Not every request gets its answer from the application’s own Pods, or fewer than two of
          them answer.
      lasts:
        text: The fix holds during the next release, and after it.
        unmet: We tried to ship the next release, and it did not go well.
    signs:
      extra-label: >-
        `debug` has a new label, but it still has `app=web`. A Service looks only at the keys in its
        selector, so adding a label never takes a Pod out of it.
      pinned: >-
        The Service selects on `pod-template-hash`, and the Pods of each release get a new value for
        it.
    hints:
      - The Deployment and the Service each have a selector. Do they select the same Pods?
      - Compare each Pod’s labels with the Service’s selector. Which Pods does it select?
      - >-
        Find the Pod that does not belong, and change or remove the label that the Service selects
        on.
    debrief: >-
      A debugging Pod had the label `app=web`. It had no `pod-template-hash`, so no ReplicaSet
      counted it. The Service selects on `app=web` alone, so it sent the Pod traffic anyway. You
      could never have seen this from the Deployment’s replica count.
    taughtIn: membership#two-selectors
    placements:
      in-a-deployment:
        signs:
          in-template: The Deployment `debug` has made another Pod, with the labels in its template.
        hints:
          - The Deployment and the Service each have a selector. Do they select the same Pods?
          - Find the Pod that does not belong. Who owns it, and where does it get its labels?
          - Change the label in that Deployment’s Pod template, so that its next Pod stays out too.
        debrief: >-
          A debugging Deployment had `app=web` in its Pod template. The Service selects on that
          label alone, and does not care who owns a Pod. Deleting the Pod only brings another, so
          the fix belongs in the template or in the Service.

  - id: incident-migration-job
    title: A migration Job is getting traffic
    symptom: >-
      The errors began the moment a database migration started. The migration needs almost another
      hour, and it must not be interrupted.
    goals:
      migrating:
        text: The migration’s Pod is not interrupted.
        unmet: The migration was interrupted, so the database is left half migrated.
      owned:
        text: The Job still owns that Pod.
        unmet: >-
          The Pod is still running, but it no longer belongs to its Job. If you deleted the Job,
          nothing will retry the migration if it fails. If the Job has only lost track of the Pod,
          it starts a second migration alongside the first.
      serving:
        text: The Service never has fewer than two ready endpoints that answer.
        unmet: >-
          At some point the Service had fewer than two ready endpoints that answered. Use Undo to go
          back to before that happened.
      only-web:
        text: >-
          Within half an hour, every request is answered, by two or more of the application’s Pods.
        unmet: >-
          At the end, or after the first half hour, not every request got its answer from the
          application’s own Pods, or fewer than two of them answered.
      lasts:
        text: The fix holds during the next release, and after it.
        unmet: We tried to ship the next release, and it did not go well.
    signs:
      extra-label: >-
        The Job’s Pod has an extra label, but it is still an endpoint. A Service’s selector cannot
        exclude a label, so the Pod is selected as long as it has `app=web`.
      pinned: >-
        The Service selects on `pod-template-hash`, and the Pods of each release get a new value for
        it.
    hints:
      - Which Pods does the Service list, and who owns each of them?
      - You cannot change a Job’s Pod template, but you can change the labels of a running Pod.
      - >-
        The Job finds its Pod by a label of its own, not by `app`. Changing `app` on that Pod does
        not affect the Job.
    debrief: >-
      The Job’s Pod template had the application’s labels, which is what happens when a Helm chart
      puts the same labels on everything. Relabelling the Pod fixes only this run. Before the next
      migration, give the Job different labels, or make the Service select on a label that only the
      servers have.
    taughtIn: selectors#extra-label
    placements:
      in-the-service:
        hints:
          - Which Pods does the Service list, and who owns each of them?
          - >-
            Compare the Service’s selector with the Pods’ labels. Which label do only the servers
            have?
        debrief: >-
          The Job was labelled correctly. The Service selected on `team=sales`, which says who looks
          after a Pod and not what it does, so it would have taken any Pod of that team. Select on a
          label that only the servers have.

  - id: incident-webhook
    title: A webhook fails one call in three
    symptom: >-
      A cluster add-on has two Deployments, `webhook` and `manager`. Calls to the `webhook` Service
      fail intermittently. The add-on needs both Deployments, and nobody can deploy anything while
      the Service has no endpoints.
    goals:
      serving:
        text: The Service always has a ready endpoint that answers.
        unmet: >-
          At some point the Service had no ready endpoint that answered. Use Undo to go back to
          before that happened.
      only-webhook:
        text: Every call is answered, by two or more Pods that run the webhook.
        unmet: >-
          Not every call gets its answer from the webhook’s own Pods, or fewer than two of them
          answer.
      lasts:
        text: The fix holds during the next release, and after it.
        unmet: We tried to ship the next release, and it did not go well.
    signs:
      manager: >-
        There is no `manager` Deployment with a ready Pod, and the add-on does not work without it.
      pinned: >-
        The Service selects on `pod-template-hash`, and the Pods of each release get a new value for
        it.
      by-hand: >-
        The Service selects on a label that no Pod template has. New Pods get their labels from the
        template, and not from the Pods that they replace.
    hints:
      - Do the Pods of `webhook` have any label that the Pods of `manager` do not?
      - >-
        You cannot change a Deployment’s selector, but you can add labels to its Pod template. You
        can change a Service’s selector.
      - >-
        In `operator.yaml`, add a label to the webhook’s Pod template, and apply the file. Only then
        add the label to the Service’s selector, and apply the file again.
    debrief: >-
      `pod-template-hash` kept the two ReplicaSets apart, so both Deployments looked healthy. The
      Service selected only on the label that they share, so it sent traffic to both. The order of
      the fix matters: label the Pods first, and then change the selector.
    taughtIn: ownership#owner-walk

  - id: incident-letter-case
    title: A Service has no endpoints
    symptom: >-
      A new application is running, with two ready Pods. Its Service has an IP address, but every
      connection to it fails.
    goals:
      only-web:
        text: >-
          Every request to port 8080 of the Service is answered, by two or more Pods that a workload
          controller manages.
        unmet: >-
          Not every request gets its answer from the application’s own Pods, or fewer than two of
          them answer.
      lasts:
        text: The fix holds during the next release, and after it.
        unmet: We tried to ship the next release, and it did not go well.
    signs:
      released: >-
        The Pods that you relabelled no longer match their ReplicaSet, which released them and
        created replacements. No rollout will ever update them. Change the Service instead.
      port: >-
        Clients connect to TCP port 8080. The Service has to expose that port, and forward it to
        port 8080 of the Pods.
      pinned: >-
        The Service selects on `pod-template-hash`, and the Pods of each release get a new value for
        it.
    hints:
      - Look at the labels of one Pod. Which requirement of the Service’s selector does it fail?
      - Labels have to match exactly, and they are case-sensitive.
    debrief: >-
      The selector said `frontEnd`, but the Pods were labelled `frontend`. A selector that matches
      nothing is still valid, so you got no warning. When a selector and labels disagree, change the
      side that fewer things depend on.
    taughtIn: selectors#queries
    placements:
      in-the-pods:
        debrief: >-
          The selector said `frontend`, but the Pods were labelled `frontEnd`. A selector that
          matches nothing is still valid, so you got no warning. The typing mistake is in the
          Deployment, but its selector cannot be changed, so the Service is the quicker side to fix.

  - id: incident-version-selector
    title: The API server rejects an upgrade
    symptom: >-
      `kubectl apply -f v2.yaml` fails. Roll out `busybox:1.37` with no outage, and make sure that
      the next upgrade will not fail in the same way.
    goals:
      serving:
        text: No request ever fails, and the Service never has fewer than two ready endpoints.
        unmet: >-
          At some point requests failed, or the Service had fewer than two ready endpoints. New Pods
          must be ready, and selected, before the old ones go.
      upgraded:
        text: >-
          Every request is answered by Pods that run `busybox:1.37`, and that a workload controller
          manages.
        unmet: Not every request is answered by two or more such Pods.
      lasts:
        text: The next upgrade, with a new version label, goes out with no failed request.
        unmet: >-
          We tried to ship the next upgrade, and it did not go well. No selector may depend on a
          label that changes with the version.
    signs:
      pinned: The Service’s selector has a label that changes with each release.
    hints:
      - >-
        Run the command and read the error. That field can never be changed on an existing
        Deployment.
      - >-
        You need a new Deployment. It makes no difference to the Service which Deployment a Pod
        comes from.
      - >-
        In `v2.yaml`, change the Deployment’s name. Remove `version` from the selector, but keep it
        in the template. Apply the file, and delete the old Deployment once the new one is ready.
    debrief: >-
      A Deployment’s selector is immutable, so it should contain only labels that never change.
      Another way to fix this is to delete the old Deployment with `--cascade=orphan`. A new
      Deployment that selects on `app=web` alone then adopts the old ReplicaSet, and replaces its
      Pods in a rollout.
    taughtIn: ownership#cascading
    placements:
      in-the-service-too:
        hints:
          - >-
            Run the command and read the error. That field can never be changed on an existing
            Deployment.
          - You need a new Deployment. Would the Service select its Pods?
          - >-
            First take `version` out of the Service’s selector. Then, in `v2.yaml`, change the
            Deployment’s name and take `version` out of its selector too. Apply the file, and delete
            the old Deployment once the new one is ready.
        debrief: >-
          Both selectors had the version in them. A Deployment’s selector is immutable, so it should
          contain only labels that never change. A Service’s selector can change, but with a version
          in it, every rollout would leave the Service with no Pods.

  - id: incident-quarantine
    title: Isolate a faulty Pod without deleting it
    symptom: >-
      One of three Pods is returning errors, and monitoring has labelled it `errors=high`. The
      developers want to inspect it while it is still misbehaving.
    goals:
      kept:
        text: The faulty Pod keeps running, just as it is.
        unmet: The faulty Pod has been stopped or changed, and the evidence is gone.
      serving:
        text: The Service never has fewer than two ready endpoints that answer.
        unmet: >-
          At some point the Service had fewer than two ready endpoints that answered. Use Undo to go
          back to before that happened.
      out:
        text: >-
          Every request is answered, by three or more healthy Pods that a workload controller
          manages.
        unmet: >-
          Not every request gets its answer from the application’s healthy Pods, or fewer than three
          of them answer.
      lasts:
        text: The next release goes out cleanly, and leaves the faulty Pod alone.
        unmet: We tried to ship the next release, and it did not go well.
    signs:
      hash-only: >-
        Without its hash label, the Pod has left the ReplicaSet, which has replaced it. But the hash
        was never in the Service’s selector, so the Service still sends the Pod traffic.
      pinned: >-
        The Service selects on `pod-template-hash`, and the Pods of each release get a new value for
        it.
    hints:
      - You have to take the Pod out of both the ReplicaSet and the Service.
      - Which label appears in both selectors?
    debrief: >-
      Once you change `app`, the Pod matches neither selector. The Service drops it, and the
      ReplicaSet releases it and creates a replacement. Nothing will clean up the Pod now, so delete
      it when the investigation is over.
    taughtIn: membership#scale-down
    placements:
      two-labels:
        hints:
          - You have to take the Pod out of both the ReplicaSet and the Service.
          - Read both selectors. Do they have a label in common?
        debrief: >-
          The Service selects on `traffic`, and the ReplicaSet on `app`, so both labels have to go.
          With only the first gone, the ReplicaSet would still count the Pod, and the next release
          would delete it. Nothing will clean up the Pod now, so delete it when the investigation is
          over.

  - id: incident-release-script
    title: A release script does not wait for the old Pods
    symptom: >-
      `release.sh` rolls out `web` and then starts a migration, which must not run while any old Pod
      is still there. Last week, it did. Edit the script, and try it with `sh release.sh`. We will
      test your script in fresh clusters with grace periods of 5, 60 and 900 seconds, while
      `web-admin` is also being restarted.
    goals:
      gentle:
        text: >-
          No request fails, the Service always has a ready endpoint, and old Pods get their full
          grace period.
        unmet: >-
          In one of our test runs, the script interrupted the service or cut an old Pod’s shutdown
          short.
      waits:
        text: >-
          The script rolls out `busybox:1.37`, and the `migrate` Job starts only after every old Pod
          of `web` is gone.
        unmet: >-
          In one of our test runs, the new image or the Job was missing, or the Job started too
          early.
      prompt:
        text: The Job starts within 30 seconds after the last old Pod is gone.
        unmet: >-
          In one of our test runs, the script did not go on soon after the old Pods of `web` were
          gone. It must wait for exactly those Pods.
      once:
        text: The migration runs only once.
        unmet: In one of our test runs, the script started the migration more than once.
    signs:
      gives-up: Without `--timeout`, `kubectl wait` gives up after 30 seconds.
      forced: A force-deleted Pod disappears from the API, but its containers may still be running.
    hints:
      - >-
        Run the script, and look at the Pods. What is still there when the Job appears? The new
        image and the Job stay in the cluster, so undo that run before you try again.
      - >-
        After the rollout, the old ReplicaSet is gone, and `app=web` also matches the Pods of
        `web-admin`. It is easier to find the old Pods before the rollout starts.
      - >-
        Save their names with `OLD=$(kubectl get pods -l … -o name)`. After the rollout, run
        `kubectl wait --for=delete $OLD --timeout=1h`.
    debrief: >-
      A rollout counts as complete once the old Pods are marked for deletion, even if they are still
      running. If you save their names beforehand, you can wait for exactly those Pods, however long
      they take to stop.
    taughtIn: ownership#history-limit

  - id: incident-ten-queries
    title: One lookup takes ten DNS queries
    symptom: >-
      `web` constantly calls the host named in its `API_HOST` environment variable, and each lookup
      takes ten DNS queries. Its code also uses the names `search` and `cart.shop`, which you cannot
      change.
    goals:
      near:
        text: >-
          `search` still resolves.
        unmet: >-
          `search` no longer resolves. That name needs the cluster’s nameserver and search list.
      far:
        text: >-
          `cart.shop` still resolves.
        unmet: >-
          `cart.shop` no longer resolves. That name needs the cluster’s nameserver and search list.
      cheap:
        text: The host in `API_HOST` resolves in two queries.
        unmet: >-
          The name in `API_HOST` takes more than two queries, or DNS does not resolve it to the same
          host as before.
      lasts:
        text: The fix survives a CoreDNS restart and the next release.
        unmet: >-
          We restarted CoreDNS and shipped the next release, which stays on Alpine. After that, a
          goal no longer held. The fix has to be in the Pod template, and work with this image.
    signs:
      pinned: >-
        An address in `hostAliases` needs no queries, but it will be wrong as soon as that host
        moves to another address.
      musl-skips: >-
        Alpine uses musl, which skips the search list for any name with at least `ndots` dots.
    hints:
      - >-
        Watch the queries with `kubectl exec deployment/web -- resolve api.example.com`. Then read
        that Pod’s `/etc/resolv.conf`.
      - Count the dots in each of the three names. Is there a threshold that separates them?
      - >-
        Set `ndots` under `dnsConfig.options` in the Pod template, and put its `value` in quotes.
        Alternatively, add a trailing dot to the name in `API_HOST`.
    debrief: >-
      Before it tried the name itself, the resolver tried four search domains: three from the
      cluster and one from the node. With `ndots:2`, it tries `api.example.com` as written first,
      and still uses the search list for `cart.shop`. A trailing dot skips the search list for just
      that one name.
    placements:
      no-threshold:
        hints:
          - >-
            Watch the queries with `kubectl exec deployment/web -- resolve example.com`. Then read
            that Pod’s `/etc/resolv.conf`.
          - >-
            Count the dots in `example.com` and in `cart.shop`. Can any value of `ndots` treat them
            differently?
          - A name that ends in a dot skips the search list. You can change the name in `API_HOST`.
        debrief: >-
          Before it tried the name itself, the resolver tried four search domains: three from the
          cluster and one from the node. `example.com` and `cart.shop` each have one dot, so `ndots`
          cannot tell them apart. A trailing dot skips the search list for just that one name.
    taughtIn: dns#search

  - id: incident-alpine
    title: A name resolves in only one of two containers
    symptom: >-
      `reports` and `web` have the same DNS settings, and both connect to the host named in the
      `CART_HOST` environment variable. Ever since `web` moved to a smaller image, it has been
      unable to resolve that host.
    goals:
      reports:
        text: >-
          `reports` still finds the Service.
        unmet: >-
          `reports` no longer finds the Service by the name in its `CART_HOST`.
      web:
        text: >-
          `web` also finds the Service by name.
        unmet: >-
          `web` does not find the Service by the name in its `CART_HOST`.
      lasts:
        text: The fix survives a CoreDNS restart and the next release.
        unmet: >-
          We restarted CoreDNS and shipped the next release, which stays on Alpine. After that,
          `web` did not find the Service. The fix has to be in the Pod template, and work with this
          image.
    signs:
      more-search: >-
        `web` now has a longer search list, but never uses it for this name. If a name has at least
        `ndots` dots, musl tries it exactly as written, and then stops.
    hints:
      - >-
        Watch the queries with `kubectl exec deployment/web -- sh -c 'resolve $CART_HOST'`, and then
        try the same command in `reports`.
      - >-
        Both Pods have the same `/etc/resolv.conf`, but their images use different C libraries. Look
        at `ndots`.
      - Raise `ndots` above the number of dots in the name, or use the Service’s full name.
    debrief: >-
      The name had always been tried as written first, and that query had always failed. glibc hid
      the mistake by falling back to the search list. musl has no such fallback.
    taughtIn: dns#two-libraries

  - id: incident-host-network
    title: An agent on the host network cannot find a Service
    symptom: >-
      A monitoring agent runs on the node’s own network, because its job is to measure that network.
      It cannot find the Service named in its `COLLECTOR` environment variable, although every other
      Pod can.
    goals:
      on-host:
        text: The agent stays on the host network.
        unmet: >-
          The agent is no longer running on the host network, so it cannot measure that network.
      finds:
        text: The agent finds the collector by name.
        unmet: The agent does not find the Service by the name in its `COLLECTOR`.
      outside:
        text: The agent still resolves names outside the cluster.
        unmet: The agent can no longer resolve a name outside the cluster.
      lasts:
        text: The fix survives a CoreDNS restart and the next release.
        unmet: >-
          We restarted CoreDNS and shipped the next release, and then a goal no longer held. A
          change inside a container goes with that container. And CoreDNS forwards to the nameserver
          in the node’s own `resolv.conf`, so that must not be CoreDNS itself.
    signs:
      full-name: >-
        A longer name does not help, because the agent still queries the node’s nameserver, which
        knows nothing about `cluster.local`.
    hints:
      - >-
        Look at the agent’s DNS settings with
        `kubectl exec daemonset/agent -- cat /etc/resolv.conf`.
      - >-
        On the host network, the default `dnsPolicy`, `ClusterFirst`, behaves like `Default`. There
        is another policy that does not.
    debrief: >-
      When a Pod uses `hostNetwork`, `ClusterFirst` silently gives it the node’s DNS settings. To
      give it the cluster’s settings, use `ClusterFirstWithHostNet`.
    placements:
      own-nameserver:
        hints:
          - >-
            Look at the agent’s DNS settings with
            `kubectl exec daemonset/agent -- cat /etc/resolv.conf`. Which nameserver does it ask?
          - >-
            Only the cluster’s nameserver knows the names of Services. On the host network,
            `ClusterFirst` does not use it, but another policy does.
        debrief: >-
          The agent had the cluster’s search domain but the node’s nameserver, which knows nothing
          about Services. On the host network, `ClusterFirst` would have given it the node’s
          settings too. `ClusterFirstWithHostNet` gives it the cluster’s.
    taughtIn: dns#policies

  - id: incident-coredns
    title: DNS is down across the cluster
    symptom: >-
      Since an upgrade, no Pod in the cluster can resolve any name. The CoreDNS ConfigMap is in
      `coredns.yaml`, and `node-resolv.conf` represents the file that the kubelet reads on the node.
    goals:
      inside:
        text: Cluster names resolve, including those of new Services.
        unmet: We created a Service, and `web` could not resolve its name.
      outside:
        text: External names resolve too.
        unmet: A lookup for a name outside the cluster did not get the outside server’s answer.
      lasts:
        text: The fix survives a CoreDNS restart and the next release.
        unmet: >-
          We restarted CoreDNS and shipped the next release of `web`, and then a goal no longer
          held. New CoreDNS Pods read the ConfigMap and the node’s `resolv.conf` as they are now.
      steady:
        text: CoreDNS keeps running.
        unmet: >-
          We started new CoreDNS Pods, and within five minutes one of them had crashed or been
          killed. Read its log and its events.
    signs:
      no-loop: >-
        Without `loop`, CoreDNS starts, but it still forwards queries to itself. You have only
        switched off the alarm.
      loops: The Corefile loads now, but CoreDNS exits for a different reason. Read its log again.
    hints:
      - Start with `kubectl logs -n kube-system -l k8s-app=kube-dns`.
      - >-
        The `proxy` plugin was replaced by `forward`. Edit `coredns.yaml` and run
        `kubectl replace -f coredns.yaml`. Then delete the CoreDNS Pods, so that new ones start
        right away.
      - >-
        Inside the CoreDNS Pod, `127.0.0.53` is CoreDNS itself. Forward queries to the upstream
        server that the node’s own resolver uses.
    debrief: >-
      There were two problems, and the first hid the second. The Corefile used a plugin that no
      longer exists, and the node’s `resolv.conf` pointed to a local resolver. The permanent fix for
      the second problem is to point the kubelet’s `resolvConf` at a file that lists the real
      upstream server.
    placements:
      with-entry:
        goals:
          entry:
            text: The company’s own entry, `ledger.corp.example`, resolves too.
            unmet: >-
              `web` could not resolve `ledger.corp.example` to its address. That entry was in the
              Corefile before the upgrade, and people depend on it.
      never-ready:
        goals:
          entry:
            text: The company’s own entry, `ledger.corp.example`, resolves too.
            unmet: >-
              `web` could not resolve `ledger.corp.example` to its address. That entry was in the
              Corefile before the upgrade, and people depend on it.
        signs:
          not-ready: >-
            CoreDNS is running now, but its Pods are not ready, so the Service sends them no
            queries. Find out what their readiness probe asks for.
        hints:
          - Start with `kubectl logs -n kube-system -l k8s-app=kube-dns`.
          - >-
            Inside the CoreDNS Pod, a loopback address is CoreDNS itself. In `coredns.yaml`, forward
            to the upstream server that the node’s own resolver uses. Run
            `kubectl replace -f coredns.yaml`, and delete the CoreDNS Pods.
          - The readiness probe asks for `/ready` on port 8181. Which plugin serves that?
        debrief: >-
          There were two problems, and the first hid the second. CoreDNS forwarded queries to
          itself, so `loop` stopped it. And without `ready`, nothing answered the readiness probe,
          so the Service had no ready endpoints.
    taughtIn: coredns#changing

  - id: incident-list-item
    title: Remove one bucket from a Terraform list
    symptom: >-
      The `beta` team has been disbanded, and its bucket has to be deleted. If you simply remove it
      from the list in `main.tf`, Terraform also destroys other teams’ buckets, which are full of
      data. Get to a plan that destroys only the `beta` bucket. We will apply that plan to a copy of
      your state.
    goals:
      kept:
        text: The other four buckets are untouched.
        unmet: >-
          Another team’s bucket was destroyed, or Terraform lost track of it. A bucket stays only if
          its address in the state is one that the configuration still gives to that team.
      gone:
        text: The `beta` bucket is destroyed.
        unmet: >-
          After the apply, the `beta` bucket still exists, or a new bucket has taken its place. Note
          that `state rm` makes Terraform forget a bucket without destroying it.
      settled:
        text: After that, `terraform plan` shows no changes.
        unmet: After the apply, `terraform plan` fails or still finds changes.
    signs:
      no-plan: >-
        Terraform cannot make a plan from your configuration. Run `terraform plan`, and read the
        error.
      no-moves: >-
        Switching to `for_each` gives every bucket a new address, and Terraform treats a new address
        as a new bucket. Tell Terraform where each of the four remaining buckets has moved.
    hints:
      - Remove `beta` and run `terraform plan`. What determines the address of each instance?
      - >-
        With `for_each = toset(local.teams)`, a bucket’s address would not depend on the other items
        in the list.
      - >-
        For each bucket that stays, add a `moved` block from its old index to its new key. Leave the
        `beta` bucket where it is.
    debrief: >-
      Terraform matches instances by address, so to keep an instance you have to move it to its new
      address. Now that the addresses use keys, removing the next team is a one-line change.
    taughtIn: terraform#keys

  - id: incident-stuck-rollout
    title: A new version never arrives
    symptom: >-
      Someone applied `v2.yaml` to release version 2 of `shop`, but customers still get version 1.
      Version 2 runs on `busybox:1.37`, and should answer `v2 region=europe currency=EUR`. Finish
      the release without an outage.
    goals:
      serving:
        text: No request to `shop` fails while you work.
        unmet: >-
          Requests failed while you worked. The old Pods were keeping the service up, so leave them
          until new ones are ready. Use Undo to go back to before the outage.
      shipped:
        text: Two Pods run `busybox:1.37`, and every answer is `v2 region=europe currency=EUR`.
        unmet: Version 2 is not fully released with the right image and settings.
      lasts:
        text: The next release goes out, and gives the same answer.
        unmet: >-
          Our next release did not finish, or its Pods gave another answer. New Pods get their
          settings from the Pod template and the ConfigMap as they are now.
    signs:
      no-key: A new Pod has its image, but its container cannot be created. Describe that Pod to see what it is missing.
      rolled-back: >-
        The Pod template is version 1 again. Rolling back ends a stuck rollout, but it takes back
        the whole template, and version 2 still has to go out.
      empty-value: >-
        A setting in the answer is empty. The container can start without it, but version 2 needs
        its value.
    hints:
      - List the Pods. Which one is not running, and what do its events say?
      - >-
        Compare that Pod’s image with the one that version 2 should use. Once it is right, look at
        the Pods again, because one error can hide another.
      - >-
        Set the image to `busybox:1.37`. Then compare the keys that `v2.yaml` asks for with those in
        the ConfigMap `shop-config`, and make `CURRENCY` come out as `EUR`.
    debrief: >-
      The image’s tag was mistyped, and the Pod asked for a key that the ConfigMap did not have. The
      kubelet pulls the image before it builds the container’s environment, so the first error hid
      the second. Customers saw neither, because the Deployment kept the old Pods while the new one
      was not ready. It never rolls back by itself, so check `kubectl rollout status` after every
      release.
    taughtIn: traffic#readiness

  - id: incident-refused
    title: A Service has endpoints, but refuses every request
    symptom: >-
      `api` was deployed this morning. Both Pods are ready, and the Service lists both as endpoints,
      yet every connection to `api:80` is refused. You cannot change the clients.
    goals:
      answering:
        text: Every request to `api:80` is answered, and both Pods take a share.
        unmet: Requests to `api:80` are not all answered by two Pods of the application.
      lasts:
        text: The fix survives the next release.
        unmet: >-
          Our next release did not finish, or its Pods did not answer. Anything that you start or
          change inside a running container disappears with that container.
    signs:
      moved-port: The Service no longer has port 80, which is the one that its clients use.
      stale: >-
        The ConfigMap has changed, but a running container still has the old value. A container’s
        environment is set once, when it starts.
      loopback: >-
        The Service now forwards to the server’s port. Look at the address on which the server
        listens, too.
      wrong-target: >-
        The server now accepts connections from outside its Pod, but the Service forwards them to a
        port on which nothing listens.
    hints:
      - >-
        There are ready endpoints, so the refusal comes from a Pod. Which address and port does the
        EndpointSlice send a connection to?
      - >-
        Run `kubectl exec deployment/api -- netstat -ltn`. Compare both the port and the address
        with the endpoint’s.
      - >-
        Make the Service’s `targetPort` lead to 8080. Then set `HOST` to `0.0.0.0` in `api-config`,
        and restart the Deployment so that its Pods read the new value.
    debrief: >-
      Two faults gave the same error. The Service forwarded to port 8000, while the server listened
      on 8080. The server also listened only on `127.0.0.1`, which cannot be reached from outside
      its Pod. Being an endpoint proves only that a Pod has the right labels and counts as ready. An
      HTTP or TCP readiness probe on the target port would have exposed both faults.
    taughtIn: traffic#errors

  - id: incident-dropped-requests
    title: Every release drops requests
    symptom: >-
      Each release of `web` reports success, and each time customers get errors for a while. You may
      reproduce this with `kubectl rollout restart`. The server needs 20 seconds to warm its cache,
      and the next version will need longer. Make sure that releasing it loses no requests.
    goals:
      serving:
        text: The Service always has a ready endpoint.
        unmet: >-
          For a moment the Service had no ready endpoint. Use Undo to go back to before that happened.
      answering:
        text: Once things have settled, two Pods answer every request.
        unmet: Even with no release under way, requests are not all answered by two Pods.
      lasts:
        text: The next release, which is slower to start, finishes without one failed request.
        unmet: Our next release lost requests, or did not finish.
      broken:
        text: A version that never starts listening gets no traffic, and two old Pods keep answering.
        unmet: >-
          We released a version whose server never starts. It got traffic, or took the place of a
          Pod that worked.
    signs:
      never-ready: >-
        A Pod is running, but is not ready. Its events say why its probe fails.
      min-ready: >-
        `minReadySeconds` makes the Deployment keep the old Pods for longer. The Service ignores it,
        and sends traffic to a new Pod as soon as that Pod is ready.
      no-warm-up: >-
        You changed the warm-up, which stands for the application’s own work. The next version
        brings its own.
      fixed-delay: >-
        Your probe waits for a fixed time, and does not contact the server. It passes even when
        the server is not listening.
    hints:
      - >-
        Restart the Deployment, and send requests straight away. Which Pods refuse them, and what do
        those Pods’ logs say?
      - >-
        A new Pod counts as ready before its server is listening. How could the kubelet tell the
        difference?
      - >-
        In `web.yaml`, give the container a `readinessProbe` with an `httpGet` on port 8080, and
        apply the file.
    debrief: >-
      Without a readiness probe, a Pod is ready as soon as its container is running. So the Service
      sent traffic to servers that were still warming up, and the Deployment deleted the ones that
      worked. A probe that contacts the server fixes both, however long the start takes. On a real
      cluster, a server that exits at once when told to stop also needs a short `preStop` delay,
      while the nodes stop sending it connections.
    taughtIn: traffic#readiness
    placements:
      in-the-service:
        hints:
          - >-
            Restart the Deployment, and send requests straight away. Which Pods refuse them, and are
            those Pods ready?
          - >-
            The readiness probe works. Compare a new Pod’s readiness with what the EndpointSlice
            says about it, and then read the Service.
          - Remove `publishNotReadyAddresses` from the Service in `web.yaml`, and apply the file.
        debrief: >-
          The Pods had a readiness probe, but `publishNotReadyAddresses` marks every endpoint as
          ready, whatever the probe says. So the Service sent traffic to servers that were still
          warming up. That field is meant for members of a cluster that must find each other before
          they are ready. Give them a separate, headless Service.

  - id: incident-slow-start
    title: A server restarts before it has started
    symptom: >-
      `search` is down. Its Pods keep restarting, and their logs show no error. The index that it
      loads at start-up has grown, and now takes 45 seconds. With the next version, it will take
      100. The server also breaks now and then, and must still recover without anyone’s help.
    goals:
      answering:
        text: Two Pods answer every request.
        unmet: Requests to `search` are not all answered by two Pods that stay up.
      heals:
        text: A server that starts to return errors is restarted, and is back within 2 minutes.
        unmet: >-
          We made one server return 404 for every page, and it was not back within 2 minutes. That
          time includes noticing the errors, and loading the index again.
      lasts:
        text: The next release, which takes 100 seconds to start, finishes without a failed request.
        unmet: >-
          Our next release did not finish, or lost requests. Its Pods need 100 seconds in which they
          are neither restarted nor sent traffic.
    signs:
      readiness: >-
        You delayed the readiness probe. That probe only decides whether a Pod gets traffic, and
        never restarts a container.
      no-liveness: >-
        The container has no liveness probe, so nothing restarts a server that is running but
        broken.
      no-index: >-
        You changed the loading time, which stands for the application’s own work. The next version
        brings its own.
    hints:
      - The server does not exit by itself. Describe a Pod, and read in its events who stops it.
      - >-
        A probe gives up after `failureThreshold` failures, `periodSeconds` apart. How long is that
        here, and how long does the server need?
      - >-
        Give the container a `startupProbe` on `/healthz` whose `periodSeconds` times
        `failureThreshold` is well over 100. Leave the liveness probe as it is.
    debrief: >-
      A probe gave up on the server after about 15 seconds, so the kubelet killed it in the middle
      of loading, and every restart began again from nothing. A generous startup probe holds off the
      other probes until it first passes. The start can then take minutes, while the liveness probe
      still notices a broken server quickly.
    taughtIn: traffic#readiness

  - id: incident-egress
    title: A new egress policy broke everything
    symptom: >-
      The security team has applied `policy.yaml`, so that `checkout` can call `stock` and
      `payments`, and no other application. Since then, even those two calls fail. Try one with
      `kubectl exec deployment/checkout -- wget -qO- stock`. Get them working, and keep the
      restriction.
    goals:
      reaches:
        text: '`checkout` reaches `stock` and `payments` by name.'
        unmet: Requests from `checkout` do not reach both Services.
      closed:
        text: '`checkout` cannot reach `payroll`, or a new application in another namespace.'
        unmet: >-
          `checkout` can reach an application that it should not. Policies add up, so one broad rule
          is enough to open the way.
      lasts:
        text: The calls still work after a release, and after Pods and Services get new addresses.
        unmet: >-
          We recreated the Service `stock`, and replaced the Pods of `checkout` and of cluster DNS.
          After that, the calls failed.
    signs:
      no-policy: There is no policy in the namespace now, so its Pods can connect to anything.
      isolated: >-
        A policy isolates its Pods for ingress too, and lets nothing in. That is the default, unless
        you write `policyTypes: [Egress]`.
      service-address: >-
        A rule names a Service’s address. Here, as with many network plugins, a policy sees the
        connection only after that address has been rewritten to a Pod’s. Select the Pods instead.
      pinned: An address in `hostAliases` needs no lookup, but it is wrong as soon as the Service gets another.
    hints:
      - Read the error closely. Does the same request work with the Service’s IP address?
      - >-
        Before `checkout` can connect, it has to look up the name. Which Pods answer that query, in
        which namespace, and over which protocol? Does any rule allow all of that?
      - >-
        Allow egress to port 53, over both UDP and TCP. Use one peer, with a `namespaceSelector` for
        `kubernetes.io/metadata.name=kube-system` and a `podSelector` for `k8s-app=kube-dns`.
    debrief: >-
      Once a policy isolates a Pod for egress, its DNS queries need a rule like any other
      connection. The two calls were allowed all along, but their names could not be looked up. A
      rule for DNS has to reach into `kube-system`, which a `podSelector` alone does not. It also
      has to name UDP, because a port with no protocol means TCP. Allow TCP as well, for large
      answers.
    taughtIn: policies#egress

  - id: incident-open-database
    title: Too many Pods can reach the database
    symptom: >-
      Only three clients should reach `db`: `api` in `default`, `backup` in `ops`, and `reports` in
      `analytics`. Each has a policy in `policies.yaml`, yet an audit has found connections from
      another Pod. Close the gap without interrupting the three. You can test a client with
      `kubectl exec -n ops deployment/backup -- wget -T 3 -qO- db.default:5432`.
    goals:
      serving:
        text: The three clients can reach `db` at every moment.
        unmet: >-
          One of the three clients could not reach `db`. If that was only for a while, use Undo to
          go back to before it happened.
      closed:
        text: No other Pod can connect, including Pods that are created later.
        unmet: A Pod that is not one of the three clients can connect to `db`.
      namesakes:
        text: A client’s label does not admit a Pod from another namespace.
        unmet: >-
          A Pod got in with a client’s label, although it is not in that client’s namespace. A peer
          has to require both the namespace and the label.
      lasts:
        text: The fix survives the next release of every application.
        unmet: >-
          We released every application, and a client was shut out or another Pod got in. New Pods
          have new addresses, and only the labels in their template.
    signs:
      no-policy: >-
        There is no policy in the database’s namespace now. A Pod that no policy selects accepts
        every connection.
      deny-added: >-
        A policy with no rules takes nothing away. Policies only allow, so you have to change the
        one that allows too much.
    hints:
      - List the Pods in all namespaces, and try to connect from each. Which one should not get in?
      - >-
        Run `kubectl describe networkpolicies`, and count the `From:` lines in each policy. A client
        has to match only one of them.
      - >-
        In `policies.yaml`, one `podSelector` that follows a `namespaceSelector` has a dash of its
        own. Replace that dash with a space, and apply the file.
    debrief: >-
      One extra dash turned a peer with two conditions into two peers with one each. The first
      admitted every Pod in the client’s namespace. The second admitted any Pod with the client’s
      label in the database’s own namespace. The real client worked either way, so nobody noticed.
      Always test a policy with a connection that should fail.
    taughtIn: policies#peers

  - id: incident-one-per-node
    title: A rollout stalls on a cluster with room to spare
    symptom: >-
      `gateway` runs one Pod on each of three nodes, so that losing a node costs only one Pod. Its
      upgrade to `nginx:1.28` has made no progress, although the nodes are almost idle. Two Pods can
      carry the load for a while, but one cannot. You cannot add a node.
    goals:
      serving:
        text: At least two Pods are serving at every moment, and no request fails.
        unmet: >-
          For a while, fewer than two Pods were serving, or requests failed. Use Undo to go back to
          before that happened.
      shipped:
        text: Three Pods on three nodes serve all requests with `nginx:1.28`.
        unmet: The requests are not all answered by `nginx:1.28`, from three Pods on three nodes.
      apart:
        text: Even when a node is drained, its Pod does not join another on the same node.
        unmet: >-
          We drained a node, and two Pods ended up on one of the others. The scheduler prefers to
          spread Pods, but only a required rule makes it do so.
      lasts:
        text: The next release finishes without help, and meets the first two goals.
        unmet: >-
          Our next release stalled, took too many Pods away at once, or left them on too few nodes.
          The Deployment has to be able to replace its Pods by itself.
    signs:
      rolled-back: The Pod template has the old image again. Nothing is stuck now, but the upgrade still has to go out.
      old-rule: >-
        The new Pod’s own rules no longer keep it out, but those of the old Pods do. A running Pod
        keeps the anti-affinity that it was created with.
    hints:
      - Describe the Pod that is Pending. Why does each node refuse it?
      - >-
        The new Pod is waiting for an old one to leave. How many of its three Pods may the
        Deployment take away before a new one is ready?
      - >-
        A percentage in `maxUnavailable` is rounded down. Set
        `spec.strategy.rollingUpdate.maxUnavailable` to 1, and leave the anti-affinity as it is.
    debrief: >-
      The anti-affinity rule matched both versions, so the new Pod needed a node without an old one.
      `maxUnavailable` came to zero, so the Deployment would remove no old Pod until the new one was
      ready. Allowing one unavailable Pod ends the wait. `matchLabelKeys: [pod-template-hash]` lets
      two versions share a node instead, but only once the running Pods have it too.
    taughtIn: placement#versions

  - id: incident-endless-drain
    title: A drain never finishes
    symptom: >-
      `node-2` is due for an upgrade, but `kubectl drain node-2` has been failing all night, although
      every Pod is healthy. Empty the node without taking `web` or `cart` down, and fix the cause.
      The Job `report-1` has hours left to run, and must not be interrupted. More Jobs will be
      created from the CronJob `report`.
    goals:
      job:
        text: The Pod of `report-1` keeps running, and still belongs to its Job.
        unmet: The Job’s Pod was stopped, or no longer belongs to the Job. Hours of work are at risk.
      serving:
        text: No request to `web` or `cart` fails while you work.
        unmet: >-
          Requests failed while you worked. Both Pods of each application started on `node-2`, so
          they have to leave one at a time. Use Undo to go back to before the outage.
      drained:
        text: '`node-2` is cordoned, and has no Pods.'
        unmet: '`node-2` still has Pods, or is no longer cordoned.'
      next-job:
        text: Jobs can still be created from `report`, and they do not disturb the applications.
        unmet: We could not create a Job from `report`, or requests failed once we had.
      first-budget:
        text: While the next Job runs, a drain can evict a Pod of `web`, but never the last ready one.
        unmet: >-
          We started the next Job, and asked to evict every Pod of `web` at once. A budget should
          have allowed some of those evictions, and refused the last.
      second-budget:
        text: The same is true of `cart`.
        unmet: >-
          We started the next Job, and asked to evict every Pod of `cart` at once. A budget should
          have allowed some of those evictions, and refused the last.
    signs:
      no-budget: There are no budgets now, so the next drain can evict every Pod at once.
      counts-job: >-
        A budget still allows no disruptions, because it cannot work out how many Pods to expect.
        Describe it, and read its events.
    hints:
      - >-
        Run `kubectl drain node-2 --timeout=20s`, and read why the evictions fail. Then
        run `kubectl describe pdb`.
      - >-
        Run each budget’s selector with `kubectl get pods -l`. Is any Pod in both lists? Does every
        Pod belong to a workload that has a number of replicas?
      - >-
        Give each application one budget that selects only its servers: `app=web,component=server`
        for one, and `app=cart,component=server` for the other. Then drain the node again.
    debrief: >-
      There were two faults. Two budgets selected the Pods of `web`, and the API server refuses to
      evict a running Pod that has more than one. Both also selected the Job’s Pod. To apply
      `maxUnavailable`, a budget needs the replica count of each Pod’s owner. A Job has none, so the
      budgets allowed nothing. Select exactly the Pods that you mean to protect, and give each Pod
      one budget at most.
    taughtIn: budgets#counting

  - id: incident-extract-module
    title: Extracting a module would destroy the database
    symptom: >-
      A teammate has moved the `orders` database and its two replicas into the module `storage`.
      Nothing real is meant to change, but the plan destroys all three. Keep the module, and get to
      a plan that adds, changes and destroys nothing. We will apply that plan to a copy of your
      state.
    goals:
      kept:
        text: The database and both replicas are untouched.
        unmet: >-
          The database or a replica was destroyed, or Terraform lost track of it. Each one stays
          only if the state has it at the address where the configuration now declares it.
      extracted:
        text: All three are in the module `storage`.
        unmet: >-
          After the apply, not all of them are in the module. Undoing the refactoring avoids the
          destroy, but the team wants the module.
      quiet:
        text: The plan adds, changes and destroys nothing.
        unmet: >-
          `terraform plan` fails, or it still does more than change addresses.
    signs:
      no-plan: >-
        Terraform cannot make a plan from your configuration. Run `terraform plan`, and read the
        error.
      old-indexes: >-
        The replicas have reached the module, but they still have their indexes. In the module, they
        have keys.
    hints:
      - >-
        Compare `terraform state list` with the addresses that the plan would create. How does each
        address differ?
      - >-
        The move into the module is not the only change. One resource has a new name, and the other
        now uses `for_each`. `terraform state show` tells you which replica has which index.
      - >-
        Write three `moved` blocks in the root module. Each goes from an address in the state to one
        that starts with `module.storage`.
    debrief: >-
      Moving a resource into a module changes its address, and so do a new name and a new key.
      Terraform never pairs up old and new addresses by their values. A refactoring is finished when
      its plan contains nothing but moves.
    taughtIn: modules#extracting
