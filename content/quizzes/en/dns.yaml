version: 1
questions:
  - id: dns-predict-queries
    prompt: >-
      A program in an ordinary Pod looks up `example.com`, and accepts IPv4 or IPv6. How many DNS
      queries does the Pod send?
    check: { lab: dns-search, step: outside }
    options:
      - id: one
        text: One.
        why: >-
          Each kind of address takes a query of its own, and the name is not tried as typed until
          last.
        prints: '^A .*\n=>'
      - id: two
        text: Two.
        why: >-
          Each name that is tried costs two, one for each kind of address, and four names are tried.
        prints: '^(A.*\n){2}=>'
      - id: eight
        text: Eight.
        correct: true
        why: >-
          Three candidates from the search list fail before the name itself is tried, each for A and
          for AAAA.
        prints: '^(A.*\n){8}=>'

  - id: dns-check-no-endpoints
    prompt: An ordinary Service has a selector that matches no Pod. What does its name resolve to?
    options:
      - id: address
        text: The Service’s address, as usual.
        correct: true
        why: >-
          That address exists whatever is behind it. So a name that resolves does not show that
          anything will answer.
      - id: nothing
        text: Nothing. There is no such name.
        why: That is true of a headless Service, whose name gives only its endpoints.
      - id: old
        text: The addresses of the last Pods that it had.
        why: An ordinary Service’s name never gives Pods’ addresses.

  - id: dns-check-full-name
    prompt: >-
      To save queries, you write out `web.default.svc.cluster.local`, with no dot at the end. How
      many does that take?
    check: { lab: dns-quiz, step: full-name }
    options:
      - id: two
        text: Two.
        why: The library cannot tell that the name is complete. It counts the dots, and finds four.
        prints: '^2$'
      - id: eight
        text: Eight.
        correct: true
        why: >-
          Four dots are fewer than five, so the whole search list is tried first. A trailing dot
          would make it two.
        prints: '^8$'
      - id: ten
        text: Ten.
        why: That needs a fourth search domain.
        prints: '^10$'

  - id: dns-check-host-network
    prompt: >-
      A Pod has `hostNetwork: true`, and no `dnsPolicy`. What can it resolve?
    options:
      - id: all
        text: Everything, since the default is `ClusterFirst`.
        why: It is, but on the host network that policy acts as `Default`.
      - id: outside
        text: Outside names, but no Service.
        correct: true
        why: >-
          It gets the node’s nameserver, which does not know the cluster’s names.
          `ClusterFirstWithHostNet` mends that.
      - id: full-names
        text: Services, but only by their full names.
        why: The search list is not all that is missing. Its queries never reach the cluster’s DNS.

  - id: dns-work-ndots
    prompt: Should you approve it?
    options:
      - id: yes
        text: Yes. Both kinds of cluster name were tested.
        why: They were tested with one C library, and the two differ on exactly this.
      - id: short
        text: >-
          No. `web` stops working under `ndots:1`.
        why: >-
          `web` has no dots, which is still fewer than one. It goes through the search list as
          before.
      - id: alpine
        text: No. `cart.shop` stops working in Alpine images.
        correct: true
        why: With at least `ndots` dots, musl never uses the search list.

  - id: dns-other-namespace
    prompt: >-
      The Service `cart` is in the namespace `shop`. A Pod in `default` looks up `cart`. What
      happens?
    check: { lab: dns-quiz, step: other-namespace }
    options:
      - id: found
        text: It is found, since only one Service has that name.
        why: Nothing searches the namespaces. Each candidate is one exact name.
        prints: '^=> 10\.'
      - id: not-found
        text: It is not found under any search domain.
        correct: true
        why: No search domain in that Pod’s list contains `shop`. `cart.shop` would work.
        prints: '^=> not found$'
      - id: refused
        text: The server refuses, because the namespaces differ.
        why: >-
          The cluster’s DNS answers any Pod about any namespace. It was just never asked for the
          right name.

  - id: dns-node-search
    prompt: >-
      The node has one search domain of its own. How many queries does `example.com` take from an
      ordinary Pod?
    check: { lab: dns-quiz, step: node-search }
    options:
      - id: eight
        text: Eight. The node’s list is for the node.
        why: Under `ClusterFirst`, the Pod’s list includes the node’s.
        prints: '^8$'
      - id: ten
        text: Ten. The node’s domain is one more to try.
        correct: true
        why: Four search domains and the name itself make five candidates, at two queries each.
        prints: '^10$'
      - id: sixteen
        text: Sixteen. Each candidate is tried again with the node’s domain.
        why: The node’s domain is one more entry in the list.
        prints: '^16$'

  - id: dns-misspelt
    prompt: >-
      A hand-written resolv.conf says `option ndots:5`, without the `s`. What happens when a program
      looks up `example.com`?
    check: { lab: dns-quiz, step: misspelt }
    options:
      - id: ignored
        text: The line is ignored, and the name is tried as typed first.
        correct: true
        why: >-
          `ndots` is then 1, its default, and the name has one dot. There is no warning.
        prints: '^2$'
      - id: works
        text: Eight queries. The library understands what was meant.
        why: It knows only the exact keyword.
        prints: '^8$'
      - id: error
        text: The lookup fails, because the file is invalid.
        why: A C library passes over any line that it does not know.
        prints: '^0$'

  - id: dns-headless-stray
    prompt: >-
      A headless Service selects `app=web`, and its Deployment has two Pods. A ready stray with that
      label appears. How many addresses does the name give a minute later?
    check: { lab: dns-service, step: stray }
    options:
      - id: one
        text: One, the Service’s.
        why: A headless Service has no address of its own.
        prints: '^1$'
      - id: two
        text: Two. The stray has no owner.
        why: DNS is made from the EndpointSlices, where ownership plays no part.
        prints: '^2$'
      - id: three
        text: Three. The stray is listed too.
        correct: true
        why: The name gives every ready endpoint, and the selector made the stray one.
        prints: '^3$'

  - id: dns-no-data
    prompt: >-
      Your Pods reach `db.example.org` as plain `db`, through a search domain from the node. Someone
      creates a namespace called `db`, and only the Alpine Pods break. Why?
    check: { lab: dns-quiz, step: no-data }
    options:
      - id: shadowed
        text: >-
          `db` now resolves to the namespace’s address.
        why: A namespace has no address. If it had, the Debian Pods would get it too.
        prints: '=> \d'
      - id: stops
        text: musl stops at a name that has no address.
        correct: true
        why: >-
          `db.svc.cluster.local` is no longer NXDOMAIN. glibc goes on after such a reply, and musl
          does not.
        prints: 'db\.svc\.cluster\.local\. NOERROR 0\n=> not found$'
      - id: three
        text: musl reads only three search domains.
        why: It has no such limit, and it reached the fourth until the namespace appeared.
        prints: 'db\.cluster\.local\. NXDOMAIN 0\n=> not found$'

  - id: dns-default-policy
    prompt: >-
      To be explicit, someone adds `dnsPolicy: Default` to a Pod that had no policy. What changes?
    options:
      - id: nothing
        text: Nothing. It was the default already.
        why: The default is `ClusterFirst`. `Default` means the node’s settings.
      - id: services
        text: It can no longer resolve Services.
        correct: true
        why: Its file is now made from the node’s, so it asks the node’s nameserver.
      - id: outside
        text: It can no longer resolve outside names.
        why: The node’s nameserver resolves those. It is the cluster’s names that it lacks.
