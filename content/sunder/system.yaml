name: Sunder
color: "#3b3263"
icon: magic-swirl
credit: Sunder TTRPG, by Sintobhe M. Woods
description: Each turn is two cards, one played for its Attack side and one for its Movement side.
template: sunder
summaryCard: turn-summary
startingTag: General

pools:
  attack: { size: 1, label: Attack side, required: true, rule: actions-in-sunder }
  movement: { size: 1, label: Movement side, required: true, rule: actions-in-sunder }
sides:
  - name: Attack
    icon: crossed-swords
    color: "#9e3326"
    spend: { attack: 1 }
    default: Attack a Here target (Force; weapon or unarmed).
    values: [{ label: Unarmed damage, stats: { tier: 1 }, unit: to Might }]
  - name: Movement
    icon: sprint
    color: "#235f7f"
    spend: { movement: 1 }
    default: Move Close.
turn: { limit: 1, rule: actions-in-sunder }

results:
  levels: [Miff, Failure, Mixed, Success, Crit]
  tests:
    - { label: Your Test against a target, needs: Mixed }
    - { label: A target’s Test to resist you, needs: Success }
  assumed: The five results and their order are upstream, from the game’s own site.
stats: { tier: Tier }
