version: 1
questions:
  - id: terraform-predict-middle
    prompt: >-
      Terraform made three disks from the list `a`, `b`, `c`, using `count`. A disk cannot be
      renamed, only replaced. You remove `b` from the list. Which disks does the plan destroy?
    check: { lab: terraform-count, step: middle }
    options:
      - id: b
        text: Only `b`.
        why: Terraform has no instance called `b`. It has numbers 0, 1 and 2.
        prints: '0 to add, 0 to change, 1 to destroy'
      - id: b-and-c
        text: >-
          `b` and `c`, and it makes a new `c`.
        correct: true
        why: >-
          `c` slides into position 1, which is replaced, and position 2 is no longer wanted.
        prints: '1 to add, 0 to change, 2 to destroy'
      - id: all
        text: All three, and it makes two new ones.
        why: Position 0 still says `a`, so that disk is left alone.
        prints: '2 to add, 0 to change, 3 to destroy'

  - id: terraform-check-append
    prompt: The list is `a`, `b`, `c`, under `count`. Which edit leaves all three disks untouched?
    options:
      - id: front
        text: Adding `x` at the front.
        why: Every item moves up one position, so all three are replaced.
      - id: reverse
        text: Reversing the list.
        why: >-
          `a` and `c` swap positions, and both are replaced.
      - id: end
        text: Adding `x` at the end.
        correct: true
        why: Positions 0 to 2 keep their values, and position 3 is created.

  - id: terraform-check-reorder
    prompt: >-
      The list is `a`, `b`, `c`, under `for_each = toset(…)`. You reverse it. What is the plan?
    check: { lab: terraform-keys, step: reorder }
    options:
      - id: none
        text: No changes.
        correct: true
        why: The same three keys are asked for, and a set has no order.
        prints: '^No changes'
      - id: swap
        text: >-
          `a` and `c` are replaced.
        why: That is what `count` would do. Here no address contains a position.
        prints: '2 to destroy'
      - id: moves
        text: Two instances move.
        why: A move is a change of address, and none has changed.
        prints: '0 to destroy'

  - id: terraform-check-lookalike
    prompt: >-
      Someone makes a fourth disk by hand, with the same tags as the three that Terraform manages.
      What does the next plan say about it?
    options:
      - id: destroy
        text: That it will be destroyed, as one too many.
        why: A ReplicaSet would think so. Terraform counts only what is in its state.
      - id: adopt
        text: That it will be added to the state.
        why: Terraform adopts nothing unless you import it.
      - id: nothing
        text: Nothing. It does not appear in the plan.
        correct: true
        why: Terraform asks the cloud about the things in its state, and runs no query for others.

  - id: terraform-work-refactor
    prompt: What would this change do when applied?
    check: { lab: terraform-edits, step: totals }
    options:
      - id: nothing
        text: Nothing, since the names and values are the same.
        why: Values are never compared across addresses.
        prints: 'No changes'
      - id: all
        text: Destroy all three disks, and make three new ones.
        correct: true
        why: >-
          `[0]`, `[1]` and `[2]` are no longer asked for, and three new addresses are.
        prints: '3 to add, 0 to change, 3 to destroy'
      - id: moves
        text: Move each disk to its key.
        why: Only if you say so, with `moved` blocks.
        prints: '0 to destroy'

  - id: terraform-remove-first
    prompt: >-
      Under `count`, you remove `a` from `a`, `b`, `c`. The disks cannot be renamed. How many of the
      three survive?
    check: { lab: terraform-count, step: first }
    options:
      - id: two
        text: Two.
        why: >-
          `b` and `c` have each moved down a position, and Terraform goes by position.
        prints: ' 1 to destroy'
      - id: one
        text: One.
        why: That is the result of removing the middle item. Here position 0 changes too.
        prints: ' 2 to destroy'
      - id: none
        text: None.
        correct: true
        why: Positions 0 and 1 get new values and are replaced, and position 2 goes.
        prints: ' 3 to destroy'

  - id: terraform-rename-key
    prompt: >-
      Under `for_each`, you rename a key. The key is used in none of the resource’s arguments. What
      is the plan?
    check: { lab: terraform-rename, step: rename }
    options:
      - id: recreate
        text: Destroy one instance, and create one.
        correct: true
        why: The old address is only in the state, and the new one only in the files.
        prints: '1 to add, 0 to change, 1 to destroy'
      - id: nothing
        text: No changes, since no argument has changed.
        why: Arguments are compared only once the addresses agree.
        prints: 'No changes'
      - id: update
        text: Update one instance in place.
        why: An update needs the same address on both sides.
        prints: '1 to change'

  - id: terraform-repeat
    prompt: >-
      Under `for_each = toset(var.names)`, you add a second `a` to `a`, `b`, `c`. What happens?
    check: { lab: terraform-keys, step: repeat }
    options:
      - id: fourth
        text: A fourth instance is made.
        why: It would need the address `["a"]`, which is taken.
        prints: '1 to add'
      - id: nothing
        text: Nothing, with no warning.
        correct: true
        why: >-
          `toset` drops the repeat before `for_each` sees it.
        prints: '^No changes'
      - id: error
        text: An error about a duplicate key.
        why: A `for` expression that builds a map gives that error. A set just has one of each.
        prints: 'Duplicate'

  - id: terraform-position-keys
    prompt: >-
      Someone writes `for_each = { for i, name in var.names : i => name }`. Why is that no safer
      than `count`?
    options:
      - id: refused
        text: Numbers cannot be keys, so it does not plan.
        why: They become the strings `"0"`, `"1"` and `"2"`, and it plans.
      - id: random
        text: A map has no order, so the instances are shuffled at each plan.
        why: Each key keeps its value from one plan to the next.
      - id: positions
        text: The keys are the positions, which shift with the list.
        correct: true
        why: >-
          Remove an item, and the later ones get other keys. `for_each` helps only if the key
          belongs to the item.

  - id: terraform-state-mv
    prompt: >-
      You rename a key on your branch, and run `terraform state mv` on the shared state. Before you
      merge, a teammate plans from the old files. What do they get?
    check: { lab: terraform-rename, step: old-branch }
    options:
      - id: none
        text: No changes. Their files have not changed.
        why: The state has, and a plan compares the two.
        prints: 'No changes'
      - id: back
        text: A move back to the old key.
        why: Terraform does not infer a move between keys.
        prints: 'has moved'
      - id: destroy
        text: A plan that destroys the instance.
        correct: true
        why: >-
          The state has an address that their files lack. A `moved` block would have arrived
          together with the rename.
        prints: '1 to add, 0 to change, 1 to destroy'

  - id: terraform-statefulset
    prompt: >-
      A StatefulSet has three Pods. You change the selected label on `db-1`, to study it. How many
      Pods does the set have afterwards?
    check: { lab: identity-pods, step: rename }
    options:
      - id: replaced
        text: Three. It makes a new `db-1` in that Pod’s place.
        why: It tries, but names are unique, and the released Pod still has that one.
        prints: '^3$'
      - id: two
        text: Two, until you delete or relabel that Pod.
        correct: true
        why: The selector has lost the Pod, and its name blocks the replacement.
        prints: '^2$'
      - id: fourth
        text: Three. It makes a `db-3`.
        why: A set of three uses the numbers 0 to 2, and no others.
        prints: '^3$'
