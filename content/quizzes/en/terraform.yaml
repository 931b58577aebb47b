version: 1
questions:
  - id: terraform-predict-middle
    prompt: >-
      Terraform used `count` to create three disks from the list `a`, `b`, `c`. A disk cannot be
      renamed, only replaced. You remove `b` from the list. Which disks does the plan destroy?
    check: { lab: terraform-count, step: middle }
    options:
      - id: b
        text: Only `b`.
        why: >-
          Terraform has no instance called `b`. It knows the disks only by their positions: 0, 1 and
          2.
        prints: '0 to add, 0 to change, 1 to destroy'
      - id: b-and-c
        text: >-
          `b` and `c`, and it creates a new `c`.
        correct: true
        why: >-
          `c` shifts to position 1, so the disk at that position is replaced. Position 2 is no
          longer needed, so that disk is destroyed.
        prints: '1 to add, 0 to change, 2 to destroy'
      - id: all
        text: All three, and it creates two new ones.
        why: The value at position 0 is still `a`, so that disk is left alone.
        prints: '2 to add, 0 to change, 3 to destroy'

  - id: terraform-check-append
    prompt: >-
      Three disks were created with `count` from the list `a`, `b`, `c`. Which edit leaves all three
      disks untouched?
    options:
      - id: front
        text: Adding `x` at the front.
        why: Every item shifts to the next position, so all three disks are replaced.
      - id: reverse
        text: Reversing the list.
        why: >-
          `a` and `c` swap positions, so both of those disks are replaced.
      - id: end
        text: Adding `x` at the end.
        correct: true
        why: Positions 0 to 2 keep their values, and a new disk is created at position 3.

  - id: terraform-check-reorder
    prompt: >-
      Three disks were created with `for_each = toset(…)` from the list `a`, `b`, `c`. You reverse
      the list. What does the plan show?
    check: { lab: terraform-keys, step: reorder }
    options:
      - id: none
        text: No changes.
        correct: true
        why: A set has no order, so the configuration declares the same three keys as before.
        prints: '^No changes'
      - id: swap
        text: >-
          `a` and `c` are replaced.
        why: >-
          That would happen with `count`. With `for_each`, these addresses do not contain positions.
        prints: '2 to destroy'
      - id: moves
        text: Two instances are moved.
        why: A move is a change of address, and none of the addresses has changed.
        prints: '0 to destroy'

  - id: terraform-check-lookalike
    prompt: >-
      Someone manually creates a fourth disk, with the same tags as the three that Terraform
      manages. What does the next plan say about the new disk?
    options:
      - id: destroy
        text: It will be destroyed, because there is one too many.
        why: >-
          That is how a ReplicaSet would react. Terraform considers only the resources in its state.
      - id: adopt
        text: It will be added to the state.
        why: Terraform never adopts an existing resource unless you import it.
      - id: nothing
        text: Nothing. It does not appear in the plan.
        correct: true
        why: >-
          When it makes a plan, Terraform checks the resources that are in its state. It does not
          search the cloud for others.

  - id: terraform-work-refactor
    prompt: What would happen if you applied this change?
    check: { lab: terraform-edits, step: totals }
    options:
      - id: nothing
        text: Nothing would change, because the names and values are the same.
        why: >-
          Terraform never compares values at different addresses, so it cannot tell that they are
          the same.
        prints: 'No changes'
      - id: all
        text: All three disks would be destroyed and created again.
        correct: true
        why: >-
          `[0]`, `[1]` and `[2]` are no longer in the configuration, and three new addresses have
          appeared.
        prints: '3 to add, 0 to change, 3 to destroy'
      - id: moves
        text: Each disk would be moved to its new key.
        why: Terraform does that only if you tell it to, with `moved` blocks.
        prints: '0 to destroy'

  - id: terraform-remove-first
    prompt: >-
      Three disks were created with `count` from the list `a`, `b`, `c`, and they cannot be renamed.
      You remove `a` from the list and apply. How many of the original disks survive?
    check: { lab: terraform-count, step: first }
    options:
      - id: two
        text: Two.
        why: >-
          `b` and `c` each shift to the previous position, and Terraform identifies these disks by
          position.
        prints: ' 1 to destroy'
      - id: one
        text: One.
        why: >-
          That is what happens when you remove the middle item. This time, the value at position 0
          changes too.
        prints: ' 2 to destroy'
      - id: none
        text: None.
        correct: true
        why: >-
          Positions 0 and 1 get new values, so those disks are replaced. The disk at position 2 is
          destroyed.
        prints: ' 3 to destroy'

  - id: terraform-rename-key
    prompt: >-
      You rename a key in a `for_each` map. None of the resource’s arguments uses the key. What does
      the plan show?
    check: { lab: terraform-rename, step: rename }
    options:
      - id: recreate
        text: One instance is destroyed, and one is created.
        correct: true
        why: The old address is only in the state, and the new address is only in the configuration.
        prints: '1 to add, 0 to change, 1 to destroy'
      - id: nothing
        text: No changes, because none of the arguments has changed.
        why: >-
          Terraform compares arguments only when the same address is in both the configuration and
          the state.
        prints: 'No changes'
      - id: update
        text: One instance is updated in place.
        why: An in-place update requires the same address in both the configuration and the state.
        prints: '1 to change'

  - id: terraform-repeat
    prompt: >-
      A resource has `for_each = toset(var.names)`, and the list is `a`, `b`, `c`. You add a second
      `a` to the list. What happens?
    check: { lab: terraform-keys, step: repeat }
    options:
      - id: fourth
        text: A fourth instance is created.
        why: That instance would need the address `["a"]`, which is already taken.
        prints: '1 to add'
      - id: nothing
        text: Nothing changes, with no warning.
        correct: true
        why: >-
          `toset` drops the duplicate before `for_each` sees it.
        prints: '^No changes'
      - id: error
        text: The plan fails with a duplicate key error.
        why: >-
          You get that error from a `for` expression that builds a map. A set simply keeps one copy
          of each value.
        prints: 'Duplicate'

  - id: terraform-position-keys
    prompt: >-
      Someone writes `for_each = { for i, name in var.names : i => name }`. Why is that no safer
      than `count`?
    options:
      - id: refused
        text: Numbers cannot be used as keys, so the plan fails.
        why: The numbers are converted to the strings `"0"`, `"1"` and `"2"`, and the plan succeeds.
      - id: random
        text: A map has no order, so the instances are shuffled in every plan.
        why: Each key keeps its value from one plan to the next.
      - id: positions
        text: The keys are positions in the list, and they shift when the list changes.
        correct: true
        why: >-
          If you remove an item, every later item gets a different key. `for_each` helps only when
          the key comes from the item itself.

  - id: terraform-state-mv
    prompt: >-
      You rename a key on your branch, and run `terraform state mv` on the shared state. Before you
      merge, a teammate makes a plan from the old configuration. What does their plan show?
    check: { lab: terraform-rename, step: old-branch }
    options:
      - id: none
        text: No changes, because their files have not changed.
        why: Their files have not changed, but the state has, and a plan compares the two.
        prints: 'No changes'
      - id: back
        text: The instance is moved back to the old key.
        why: >-
          Terraform does not work out for itself that an instance has moved from one key to another.
        prints: 'has moved'
      - id: destroy
        text: The instance is destroyed and created again.
        correct: true
        why: >-
          The state contains an address that is not in their configuration. A `moved` block avoids
          this, because it is merged together with the rename.
        prints: '1 to add, 0 to change, 1 to destroy'

  - id: terraform-statefulset
    prompt: >-
      A StatefulSet has three Pods. To investigate `db-1`, you change one of its labels so that it
      no longer matches the selector. How many Pods does the StatefulSet have afterwards?
    check: { lab: identity-pods, step: rename }
    options:
      - id: replaced
        text: Three. It creates a new `db-1` to replace that Pod.
        why: >-
          The StatefulSet tries to, but Pod names must be unique, and the released Pod is still
          called `db-1`.
        prints: '^3$'
      - id: two
        text: Two, until you delete or relabel that Pod.
        correct: true
        why: >-
          The Pod no longer matches the selector, and its name prevents the StatefulSet from
          creating a replacement.
        prints: '^2$'
      - id: fourth
        text: Three. It creates a new Pod called `db-3`.
        why: A StatefulSet with three replicas uses only the numbers 0 to 2.
        prints: '^3$'
