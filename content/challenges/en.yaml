version: 1
challenges:
  - id: incident-debug-pod
    title: One request in three fails
    symptom: >-
      Since this morning, about a third of the requests to `web` are refused. The Deployment reads
      2/2, and neither of its Pods has logged an error.
    goals:
      serving:
        text: The Service never has fewer than two ready endpoints.
        unmet: >-
          For a moment the Service had fewer than two ready endpoints, and customers noticed. Undo
          back to before that.
      only-web:
        text: Only the Deployment’s Pods get traffic.
        unmet: The Service still lists a Pod that is not the Deployment’s.
      lasts:
        text: It stays so after the next release.
        unmet: >-
          We restarted the Deployment, and the Service did not follow. Its selector must not depend
          on `pod-template-hash`, or on a label that only the present Pods have.
    signs:
      extra-label: >-
        `debug` has a new label, and still has `app=web`. A Service looks only at the keys in its
        selector, so a new label takes nothing out of it.
    hints:
      - The Deployment and the Service each have a selector. Do they pick the same Pods?
      - Choose each Pod in the picture, and read what the Service makes of it.
      - Change or remove the label that the Service asks for, on the Pod that does not belong.
    debrief: >-
      A debugging Pod had `app=web`. It lacked `pod-template-hash`, so no ReplicaSet counted it, but
      the Service asks only for `app=web`. The Deployment’s count could never have shown this.
    taughtIn: membership#two-selectors

  - id: incident-migration-job
    title: The migration that takes traffic
    symptom: >-
      Errors began the moment a database migration started. It has most of an hour to run, and must
      not be interrupted.
    goals:
      migrating:
        text: The migration’s Pod keeps running.
        unmet: >-
          The migration’s Pod is no longer running. Stopping it leaves the database half changed,
          and waiting it out leaves the errors for an hour.
      owned:
        text: The Job still owns that Pod.
        unmet: >-
          The Pod runs on, but no longer belongs to its Job. If the Job is gone, nothing retries a
          failed migration. If it only lost the Pod, it starts a second migration beside the first.
      serving:
        text: The Service never has fewer than two ready endpoints.
        unmet: >-
          For a moment the Service had fewer than two ready endpoints. If you narrow its selector,
          the right Pods must have the new label first.
      only-web:
        text: Only the Deployment’s Pods get traffic.
        unmet: The Service still lists a Pod that is not the Deployment’s.
      lasts:
        text: It stays so after the next release.
        unmet: >-
          We restarted the Deployment, and the Service did not follow. A label that its selector
          needs has to be in the Deployment’s template.
    signs:
      extra-label: >-
        The Job’s Pod has one more label, and is still an endpoint. A Service cannot say “not this
        label”. It is `app=web` that lets the Pod in.
    hints:
      - Which Pods does the Service list, and who owns each?
      - A Job’s template cannot be changed, but a running Pod’s labels can.
      - >-
        The Job finds its Pod by a label of its own, not by `app`. So it does not mind if you change
        `app` on that Pod.
    debrief: >-
      The Job’s template had the application’s labels, as happens when a Helm chart puts the same
      labels on everything. Relabelling the Pod mends only this run. For the next migration, give
      the Job other labels, or make the Service ask for one that only servers have.
    taughtIn: selectors#extra-label

  - id: incident-webhook
    title: The webhook that answers two times in three
    symptom: >-
      A cluster add-on has two Deployments, `webhook` and `manager`. Calls to the Service `webhook`
      fail now and then. Both Deployments are needed, and while the Service is empty nobody can
      deploy anything.
    goals:
      serving:
        text: The Service is never empty.
        unmet: >-
          For a moment the Service had no ready endpoint. Give the Pods the new label before the
          selector asks for it.
      manager:
        text: The Deployment `manager` has a ready Pod.
        unmet: No Deployment named `manager` has a ready Pod. That stops the errors, and the add-on with them.
      only-webhook:
        text: Only the webhook’s Pods get traffic.
        unmet: The Service does not list exactly the webhook’s Pods.
      lasts:
        text: It stays so after the next release.
        unmet: >-
          We restarted the webhook, and the Service lost it. Labels put on Pods by hand go with those
          Pods; new ones get only what is in the template.
    hints:
      - Is there any label that the webhook’s Pods have and the manager’s lack?
      - >-
        A Deployment’s selector cannot change, but its template can gain labels. A Service’s selector
        can change.
      - >-
        In `operator.yaml`, add a label to the webhook’s template, and apply. Only then add it to the
        Service’s selector, and apply again.
    debrief: >-
      `pod-template-hash` kept the two ReplicaSets apart, so both Deployments looked healthy. The
      Service had only the shared label to go by. Order matters in the repair: first the Pods, then
      the selector.
    taughtIn: ownership#owner-walk

  - id: incident-letter-case
    title: A Service with nobody behind it
    symptom: >-
      A new application is up, with two ready Pods. Its Service has an address, and every connection
      to it fails.
    goals:
      only-web:
        text: The Service sends traffic to the Deployment’s Pods.
        unmet: The Service does not list the Deployment’s two Pods.
      lasts:
        text: It stays so after the next release.
        unmet: We restarted the Deployment, and the Service did not list the new Pods.
      port:
        text: The Service keeps its port.
        unmet: Clients connect to port 8080, and the Service no longer offers it.
    signs:
      released: >-
        The relabelled Pods match the Service, but no longer their ReplicaSet. It released them and
        made others, so traffic goes to Pods that nothing will ever update. Change the Service
        instead.
    hints:
      - Choose a Pod in the picture. Which requirement does it fail?
      - Labels are compared exactly, letter case included.
    debrief: >-
      The selector said `frontEnd`, and the Pods `frontend`. A selector that matches nothing is valid,
      so nothing warned you. When two sides disagree, change the one on which less depends.
    taughtIn: selectors#queries

  - id: incident-version-selector
    title: The upgrade that is refused
    symptom: >-
      `kubectl apply -f v2.yaml` fails. Get `busybox:1.37` into service with no outage, and see that
      the upgrade after this one will not fail in the same way.
    goals:
      serving:
        text: The Service never has fewer than two ready endpoints.
        unmet: >-
          For a moment the Service had fewer than two ready endpoints. Deleting a Deployment takes
          its Pods with it, so their successors must be ready first.
      upgraded:
        text: All traffic goes to a Deployment’s Pods that run `busybox:1.37`.
        unmet: Some endpoint is not a Deployment’s Pod with the new image.
      no-version:
        text: No Deployment selects by version.
        unmet: >-
          A Deployment still has `version` in its selector, so its Pods can never be given another.
    hints:
      - Run the command and read the error. That field cannot be changed on this object, ever.
      - You need a new Deployment. The Service does not care which Deployment a Pod comes from.
      - >-
        In `v2.yaml`, change the name, and take `version` out of the selector but not the template.
        Apply it, and delete the old Deployment once the new one is ready.
    debrief: >-
      A Deployment’s selector is fixed once it exists, so it should hold only labels that never
      change. You can also delete the old Deployment with `--cascade=orphan`: a new one that selects
      only `app=web` then adopts the old ReplicaSet, and replaces its Pods in a rollout.
    taughtIn: ownership#cascading

  - id: incident-quarantine
    title: Keep the evidence
    symptom: >-
      One of three Pods returns errors, and monitoring has labelled it `errors=high`. The developers
      want to look inside it while it is still misbehaving.
    goals:
      kept:
        text: The faulty Pod keeps running.
        unmet: The faulty Pod has been deleted, and the evidence with it.
      serving:
        text: The Service never has fewer than two ready endpoints.
        unmet: For a moment the Service had fewer than two ready endpoints.
      out:
        text: Three sound Pods of the Deployment get all the traffic.
        unmet: The Service does not list three sound Pods of the Deployment, and only those.
    signs:
      hash-only: >-
        Without its hash, the Pod has left the ReplicaSet, which replaced it. But the Service never
        asked for the hash, and still sends it traffic.
    hints:
      - The Pod has to leave two sets, the ReplicaSet’s and the Service’s.
      - Which label do both selectors ask for?
    debrief: >-
      Changing `app` fails both selectors at once. The Service drops the Pod, and the ReplicaSet
      releases and replaces it. Nothing will clean it up now, so delete it when the study is over.
    taughtIn: membership#scale-down

  - id: incident-release-script
    title: The script that goes on too early
    symptom: >-
      `release.sh` rolls out `web`, and then starts a migration that must not run beside old Pods.
      Last week, it did. Edit the script, and try it with `sh release.sh`; this shell has no loops.
      We will run it in fresh clusters with other grace periods, while `web-admin` is being
      restarted too.
    goals:
      gentle:
        text: The Service is never empty, and old Pods get their whole grace period.
        unmet: >-
          The script emptied the Service, or cut an old Pod’s shutdown short. A Pod that is deleted
          by force vanishes from the API while its containers may still be running.
      waits:
        text: The Job `migrate` starts only when every old Pod of `web` has gone.
        unmet: >-
          In one of our runs, the new image or the Job was missing, or the Job started beside an old
          Pod. `rollout status` does not wait for terminating Pods, a fixed `sleep` does not fit
          every grace period, and `kubectl wait` gives up after 30 seconds unless you set
          `--timeout`.
      prompt:
        text: It starts within 30 seconds of that.
        unmet: >-
          In one of our runs, the script was still waiting long after the old Pods had gone. It sleeps
          for a fixed time, or waits for Pods that are not the old ones of `web`.
    hints:
      - >-
        Run the script, and look at the picture. What is still there when the Job appears? Undo that
        run before you try again, since the image and the Job stay.
      - >-
        Afterwards the old ReplicaSet is gone, and `app=web` also matches `web-admin`. It is easier
        to find the old Pods before the rollout.
      - >-
        Note them with `OLD=$(kubectl get pods -l … -o name)`, and later run
        `kubectl wait --for=delete $OLD --timeout=1h`.
    debrief: >-
      A rollout is complete when the old Pods are marked for deletion, not when they have gone. Noting
      them beforehand gives you exactly the Pods to wait for, however long they take.
    taughtIn: ownership#history-limit

  - id: incident-ten-queries
    title: Ten queries for one name
    symptom: >-
      `web` calls the host in its environment variable `API_HOST` all day, and each lookup costs ten
      queries. Its code also uses the names `search` and `cart.shop`, which you cannot change.
    goals:
      near:
        text: >-
          `search` still resolves.
        unmet: >-
          `search` no longer resolves. It needs the cluster’s nameserver and search list.
      far:
        text: >-
          `cart.shop` still resolves.
        unmet: >-
          `cart.shop` no longer resolves. This image uses musl, which skips the search list for any
          name with at least `ndots` dots.
      cheap:
        text: The host in `API_HOST` resolves in two queries.
        unmet: The name in `API_HOST` takes more than two queries, or does not lead to the API.
    signs:
      pinned: An address in `hostAliases` takes no query, and is wrong from the day that the API moves.
    hints:
      - >-
        Watch the queries with `kubectl exec deployment/web -- resolve api.example.com`. Then read
        that Pod’s `/etc/resolv.conf`.
      - Count the dots in each of the three names. Is there a threshold that separates them?
      - >-
        Set `ndots` under `dnsConfig.options` in the template, with its `value` in quotes. Or end
        the name in `API_HOST` with a dot.
    debrief: >-
      Three search domains from the cluster and one from the node came before the name itself.
      `ndots:2` sends `api.example.com` straight out and keeps `cart.shop` on the search list. A
      trailing dot does it for the one name.
    taughtIn: dns#search

  - id: incident-alpine
    title: It works in the other container
    symptom: >-
      `reports` and `web` have the same DNS settings, and both connect to the host in the
      environment variable `CART_HOST`. Since `web` moved to a smaller image, it cannot find that
      host.
    goals:
      reports:
        text: >-
          `reports` still finds the Service.
        unmet: >-
          `reports` no longer finds the Service by the name in its `CART_HOST`.
      web:
        text: >-
          `web` finds it too, by name.
        unmet: >-
          `web` does not find the Service by the name in its `CART_HOST`.
    signs:
      more-search: >-
        `web` has a longer search list, and does not use it. With `ndots:1`, musl tries a name that
        has a dot as typed, and stops.
    hints:
      - Try `kubectl exec deployment/web -- getent ahosts cart.shop`, and the same in `reports`.
      - The two files are the same, but the images have different C libraries. Look at `ndots`.
      - Raise `ndots` above the number of dots in the name, or use the Service’s full name.
    debrief: >-
      The name had always been tried as typed first, and had always failed. glibc then fell back on
      the search list and hid the mistake. musl does not.
    taughtIn: dns#two-libraries

  - id: incident-host-network
    title: The agent that cannot report
    symptom: >-
      A monitoring agent runs on the node’s own network, which it is there to measure. It cannot
      find the Service named in its environment variable `COLLECTOR`. Every other Pod can.
    goals:
      on-host:
        text: The agent stays on the host network.
        unmet: No agent is on the host network, so there is nothing for it to measure.
      finds:
        text: It finds the collector by name.
        unmet: The agent does not find the Service by the name in its `COLLECTOR`.
    signs:
      full-name: >-
        A longer name does not help while the agent asks the node’s nameserver, which has never heard
        of `cluster.local`.
    hints:
      - Read the agent’s file with `kubectl exec daemonset/agent -- cat /etc/resolv.conf`.
      - On the host network, the default `dnsPolicy` acts as `Default`. Another policy does not.
    debrief: >-
      With `hostNetwork`, `ClusterFirst` silently gives a Pod the node’s DNS settings.
      `ClusterFirstWithHostNet` gives it the cluster’s.
    taughtIn: dns#policies

  - id: incident-coredns
    title: No names at all
    symptom: >-
      After an upgrade, nothing in the cluster can resolve anything. The ConfigMap is in
      `coredns.yaml`, and `node-resolv.conf` stands for the file that the kubelet reads on the node.
    goals:
      inside:
        text: Cluster names resolve, also after CoreDNS restarts.
        unmet: We restarted the CoreDNS Pods, and `web` could not resolve `kubernetes`.
      outside:
        text: Outside names do too.
        unmet: We restarted the CoreDNS Pods, and `web` could not resolve a name outside the cluster.
    signs:
      no-loop: >-
        Without `loop`, CoreDNS starts, but it still forwards to itself. You have removed the alarm.
      loops: >-
        The file loads now, and CoreDNS stops for another reason. Read its log again.
    hints:
      - Start with `kubectl logs -n kube-system -l k8s-app=kube-dns`.
      - >-
        `proxy` was replaced by `forward`. Edit `coredns.yaml`, run `kubectl replace -f coredns.yaml`,
        and delete the Pods to have them try again at once.
      - >-
        Inside the CoreDNS Pod, `127.0.0.53` is CoreDNS itself. Forward to the server that the node’s
        resolver asks.
    debrief: >-
      One fault, a plugin that no longer exists, hid another: a node file that names a local
      resolver. The lasting cure for the second is to point the kubelet’s `resolvConf` at a file
      with the real upstream.
    taughtIn: coredns#changing

  - id: incident-list-item
    title: One bucket too many
    symptom: >-
      The team `beta` has been wound up, and its bucket must go. Taking it out of the list in
      `main.tf` would also replace three buckets that are full of data. Reach a plan that destroys
      only that one. We will apply it to a copy.
    goals:
      kept:
        text: The other four buckets are untouched.
        unmet: >-
          Another team’s bucket is destroyed. Under `count`, each item after `beta` moves to a new
          position.
      gone:
        text: The bucket of `beta` is destroyed.
        unmet: >-
          After the apply, `beta` still has its bucket, or another stands in its place. `state rm`
          forgets a bucket without destroying it.
      settled:
        text: After that, there is nothing left to plan.
        unmet: After the apply, `terraform plan` fails or still finds changes.
    signs:
      no-plan: Your configuration does not plan. Run `terraform plan`, and read the error.
      no-moves: >-
        `for_each` gives every bucket a new address, and Terraform takes that for a new bucket. Tell
        it where each of the four has gone.
    hints:
      - Remove `beta` and run `terraform plan`. What are the instances’ addresses made of?
      - With `for_each = toset(local.teams)`, an address would not depend on the other items.
      - >-
        For each bucket that stays, add a `moved` block from its old index to its new key. Leave
        `[1]` where it is.
    debrief: >-
      Terraform compares by address, so the way to keep an instance is to carry it to its new address.
      Now that the addresses are keys, the next team can leave with a one-line change.
    taughtIn: terraform#keys
