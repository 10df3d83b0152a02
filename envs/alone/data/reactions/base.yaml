# Evil plays `effect` or `or_else`. `danger` is added if the Hero stands on a danger token.
version: 1
decks:
  fury:
    it_is_furious:
      copies: 4
      when: turn_end
      effect: move(any, 2)
      or_else: remove, spawn(any, -1)
      danger: buff(dice, 1)
    it_will_not_let_go:
      copies: 4
      when: turn_end
      effect: move(worm, 2), buff(opportunity, 2)
      danger: buff(reroll, 1)
    blood_scent:
      copies: 4
      when: roll
      effect: pull(hits)
      danger: self_control(-1)
    frenzy:
      copies: 4
      when: turn_end
      effect: move(hybrid, 2), buff(dice, 2)
      danger: buff(fear, 1)
    thick_hide:
      copies: 4
      when: fight
      effect: mod(fight, -2)
      danger: strike
    lunge:
      copies: 3
      when: move
      effect: buff(opportunity, 2)
      danger: life(-1)
    regrowth:
      copies: 3
      when: turn_end
      effect: mend, move(any, speed)
      danger: buff(dice, 1)
  speed:
    sprint:
      copies: 4
      when: turn_end
      effect: move(any, 3)
      danger: buff(dice, 1)
    pack:
      copies: 4
      when: turn_end
      effect: move(any, speed), move(any, 1)
      danger: pull(1)
    skitter:
      copies: 4
      when: turn_end
      effect: move(parasite, 4)
      danger: buff(fear, 1)
    ducts:
      copies: 4
      when: turn_end
      effect: spawn(parasite, -2)
      danger: move(it, 1)
    head_off:
      copies: 4
      when: move
      effect: move(any, 2)
      danger: pull(1)
    homing:
      copies: 3
      when: locate explore
      effect: pull(3)
      danger: pull(1)
    brood:
      copies: 3
      when: search interact
      effect: spawn(any, -1), spawn(any, 0)
      danger: pull(2)
  terror:
    they_serve_the_worms:
      copies: 4
      when: turn_end
      effect: move(cultist, 2), dark(it)
      danger: buff(fear, 1)
    jump_scare:
      copies: 4
      when: turn_end
      effect: move(any, speed), buff(fear, 2)
      danger: self_control(-1)
    silence:
      copies: 4
      when: turn_end
      effect: quiet, move(any, 2)
      or_else: quiet, spawn(any, 0)
      danger: self_control(-1)
    static:
      copies: 4
      when: locate
      effect: mod(jam, 1), self_control(-1)
      danger: cancel
    shadows:
      copies: 4
      when: explore
      effect: mod(explore, -1), self_control(-1)
      danger: self_control(-1)
    glitch:
      copies: 3
      when: turn_end
      effect: conceal
      danger: self_control(-2)
    panic:
      copies: 3
      when: fight interact
      effect: adrenaline(-1), self_control(-1)
      danger: self_control(-1)
  traps:
    hazard:
      copies: 4
      when: turn_end
      effect: danger(2)
      danger: life(-1)
    spore_bed:
      copies: 4
      when: turn_end
      effect: spawn(spore, -3)
      danger: danger(1)
    loose_floor:
      copies: 4
      when: move
      effect: life(-1)
      danger: cancel
    booby_trap:
      copies: 4
      when: search
      effect: life(-1), mod(search, -1)
      danger: life(-1)
    live_wire:
      copies: 4
      when: interact
      effect: life(-2)
      danger: cancel
    blackout:
      copies: 3
      when: turn_end
      effect: dark(3)
      danger: danger(2)
    acid:
      copies: 3
      when: any_action
      effect: drain(2)
      danger: life(-1)
