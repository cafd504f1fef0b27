# Table talk, for searching any collection of rules. Word forms, typos and British spellings need no line here.
# Filler words are ignored and a phrase may be interrupted, so "knock down" also hears "knock the ogre down".

# Phrases that stand for each other.
same:
  # Abbreviations
  - attack of opportunity, opportunity attack, aoo, aoos, oa, opp attack, op attack, opportunity strike, reactive strike
  - multi attack penalty, multiple attack penalty, map
  - armor class, ac
  - hit points, hitpoints, hp, health
  - difficulty class, dc, target number, tn
  - saving throw, save
  - game master, dungeon master, gm, dm, referee
  - zone of control, zoc, threatened area, threat range
  - line of sight, los
  - area of effect, aoe
  - damage over time, dot, persistent damage, ongoing damage
  - damage reduction, dr, reduce damage, soak
  - experience, xp, exp
  - challenge rating, cr
  - two weapon fighting, twf, dual wield, off hand
  - critical, crit
  - critical success, critical hit, natural 20, nat 20
  - critical failure, fumble, botch, natural 1, nat 1
  - advantage, adv
  - disadvantage, disadv, disad
  - initiative, init, turn order
  - bonus action, ba
  - damage, dmg
  - attack, atk
  - proficiency, prof
  - concentration, conc
  - strength, str
  - dexterity, dex
  - constitution, con
  - intelligence, int
  - wisdom, wis
  - charisma, cha
  - fortitude, fort
  - feet, foot, ft
  - meter, m
  - seconds, sec
  - 2nd, second
  - 3rd, third
  - 0, zero
  - 1, one
  - 2, two
  - 3, three
  - 5, five
  - 10, ten
  # One thing under several games' names
  - grapple, grab
  - shove, push
  - hide, stealth
  - help, aid, assist
  - search, seek
  - dash, run, sprint
  - disengage, withdraw
  - frightened, fear, afraid, scared
  - demoralize, intimidate
  - persuade, persuasion, convince, diplomacy
  - deceive, deception, bluff, lie
  - object, item
  - ally, friend, teammate, companion, party member, comrade, buddy
  - enemy, foe, opponent, adversary, hostile
  - magic, magick, magical
  - psi, psionic, psychic
  - potion, elixir
  - poison, venom, toxin
  - talk, speak, conversation
  - stow, sheathe, holster
  - disposition, attitude
  - check, test

# The words that rules use, each with the ways that players say it.
said:
  # Who is meant
  enemy: monster, boss, villain, baddie, mob, goblin, orc, ogre, troll, kobold, bandit, dragon, zombie, skeleton, cultist, thug
  ally: party, partner, fighter, rogue, cleric, paladin, ranger, bard, druid, barbarian, healer
  creature: monster, npc, person

  # Fighting
  attack, strike: hit, swing, stab, slash, smack, whack, bash, smash, hack, chop, fight, kill, hurt, shoot, punch, kick
  unarmed: punch, kick, fist, bare hands, barehanded, brawl, headbutt, no weapon, without weapon, hand to hand, boxing
  ranged attack, ranged: shoot, shot, fire, snipe, throw, archery, bow, crossbow, gun, pistol, rifle, sling, arrow, missile
  melee: close combat, close quarters, hand to hand, adjacent, point blank, toe to toe
  weapon: sword, axe, dagger, knife, spear, mace, hammer, club, blade, bow, crossbow, gun
  attack of opportunity: free attack, free hit, free swing, free strike, parting shot, parting blow, attack runs past, hit runs past, attack walks past, hit walks past, attack runs away, hit runs away, attack moves away, hit moves away, attack walks away, hit walks away, attack leaves reach, attack fleeing, hit fleeing
  multi attack penalty: second attack, third attack, 2nd attack, 3rd attack, attack twice, attack three times, multiple attacks, extra attack, iterative attack, multiattack, hit twice, swing twice, two attacks, second swing, second strike, third strike
  provoke: trigger, draw attack, incur
  charge: rush, run attack, run hit, rush attack, run swing, move attack, close distance, close gap, lunge, barrel
  grapple: wrestle, pin, tackle, seize, clinch, headlock, chokehold, choke, bear hug, hold down, hold onto, hold still, restrain, subdue, grip
  shove: bull rush, bullrush, knock back, knockback, knock off, push back, push off, barge, ram, shield bash
  trip: knock down, knockdown, knock over, knock prone, knock off feet, sweep, leg sweep, topple, takedown, tackle, throw ground
  pull: drag, yank, haul, tug, reposition
  disarm: knock weapon, knock sword, take weapon, take sword, grab weapon, grab sword, snatch, steal weapon, wrest, knock out hand
  feint: fake, fake out, juke, fake attack, wrong foot, off guard, flat footed, misdirect, trick
  taunt: goad, aggro, draw fire, draw attention, tank, challenge, provoke, mock, insult, bait, jeer, threat
  reload: load, ammo, ammunition, nock, rearm, new arrow, another arrow, magazine
  overwatch: covering fire, cover fire, suppressing fire, suppressive fire, reaction fire, reaction shot, opportunity fire, snap shot, held shot, ready shot

  # Defence
  dodge, evade: duck, sidestep, avoid attack, avoid hit, harder hit, hard hit, weave, evasive, evasion
  defense, dodge: defend, defensive, turtle, fight defensively, parry, hunker
  total defense: full defense, all out defense
  block: parry, deflect, absorb
  shield: buckler, block
  guard, protect: bodyguard, defend ally, shield ally, cover ally, intercept, interpose, take hit, take blow, take bullet, jump front, step front, body block, meat shield
  cover: duck behind, get behind, crouch behind, hide behind, shelter, barricade, pillar, wall, hunker
  brace: hold ground, stand ground, stand firm, plant feet, dig in, steady, resist push, resist shove, avoid pushed, not pushed
  forced movement: pushed, shoved, knockback, knocked back, dragged
  resist: withstand, shrug off, shake off, fight off
  reduce damage: less damage, absorb, mitigate, lessen damage

  # Moving
  move, stride: walk, travel, advance, approach, reposition, movement
  speed: far, distance, pace, fast
  dash, run: double move, move twice, extra movement, move further, move farther, move faster, go faster, full speed, bolt, hustle, jog, race, leg, chase, flat out, cover ground
  disengage, withdraw: retreat, back off, back away, back out, fall back, pull back, get away, run away, flee, break off, break away, leave melee, leave combat, get out melee, get out combat, out of melee, escape melee, move away, walk away, bail, without provoking, avoid opportunity attack, no opportunity attack, without opportunity attack, avoid aoo, no aoo, without aoo
  step: 5 foot step, five foot step, 5 ft step, shift, sidestep, shuffle, one square, small move, guarded step, scoot
  prone: lie down, lay down, lying down, hit deck, hit dirt, hit floor, hit ground, get down, go flat, lie flat, dive, on ground, on floor, knocked down, fallen, belly
  stand: get up, got up, getting up, stand up, back on feet, get feet, rise, stood, kip up, off floor, off ground
  crawl: move prone, belly, wriggle, slither, all fours, hands knees, move lying, move on ground
  move through, pass through: tumble, squeeze past, squeeze through, get past, slip past, roll past, go through, walk through, run through, push past, dive past, between legs, overrun
  hurdle: vault, jump over, hop over, leap over, climb over, obstacle
  jump: leap, hop, vault
  escape: break free, get free, break out, break loose, get loose, wriggle, squirm, struggle, break grapple, break grab, break hold, get out grapple, get out grab, get out hold, get out rope, get out net, slip bonds, untie, free myself
  restrained, grabbed: tied, bound, entangled, pinned, stuck, webbed, web, net, rope, manacles, shackled, chained, trapped, grappled

  # Stealth and senses
  hide: hid, hidden, conceal, vanish, disappear, lurk, out of sight, unseen, not seen, avoid seen, shadows, lay low, camouflage, go invisible
  sneak, stealth: creep, tiptoe, sneak, sneaky, snuck, skulk, move silently, move quietly, prowl, stalk, unnoticed, stealthy, stealthily
  quietly, undetected: sneak, creep, tiptoe, silently, unnoticed, without noticed, without seen, without heard
  distract: diversion, divert, decoy, look over, misdirection, draw attention away, throw rock
  search, seek, perception: look, look around, spot, notice, find, scan, listen, detect, locate, scout, sniff, smell, peek, check room, check traps, investigate, keep eye
  search: loot, rummage, frisk, ransack, rifle through, pat down, go through pockets
  body: corpse, remains
  container: chest, box, bag, crate, drawer, barrel, pocket
  hazard: trap
  hidden: invisible, concealed, lurking
  insight: sense motive, lying, liar, telling truth, truth, honest, read person, read face, lie detector, detect lie, catch lie, spot lie, vibe check, bluffing, suspicious, trust, motive
  recall knowledge, knowledge: remember, know, lore, monster knowledge, identify, recognize, heard, memory, recollect
  study: size up, analyze, assess, examine, inspect, appraise, scan enemy, stats, statistics, stat block
  vulnerability, weakest: weakness, weak, weak spot, weak point, vulnerable
  immunity: immune

  # Talking
  talk: say, shout, yell, call out, chat, whisper, tell, communicate, warn, speech, banter, spoke
  persuade, influence, compel: talk into, talk down, talk out, negotiate, parley, reason, coax, sway, bargain, haggle, bribe, plead, beg, request, ask, command, order, win over, sweet talk, surrender, make impression, coerce, calm
  charm, influence: seduce, flirt, befriend, make friends, win over, flatter, woo
  demoralize, frightened: scare, frighten, terrify, threaten, spook, menace, cow, unnerve, rattle, bully, war cry, battle cry, roar, stare down, morale, shaken, intimidation
  deception: fib, con, fool, trick, mislead
  help, aid, assist: aid another, lend hand, give hand, back up, support, boost, help out, give advantage
  group action: teamwork, together, team up, combo, cooperate, group check, joint
  religion: god, deity, undead, demon, devil, holy, cult
  nature: animal, plant, herb, beast

  # Time
  delay, bide time: wait, hold turn, go later, act later, go last, go after, act after, postpone, hold off, hang back, skip turn, pass turn, defer, stall, lower initiative, change initiative, drop initiative, hold initiative
  ready: hold action, held action, prepare, prep, prepared action, hold attack, hold spell, hold fire, wait until, wait attack, ambush, lie in wait, set trigger, contingency
  reaction: react, interrupt, out of turn, off turn, immediate action, respond
  minor action, bonus action: swift action, quick action, bonus action, minor action
  full round action: whole turn, entire turn, full turn, whole round, entire round, full action
  partial action: standard action, half action
  free action: no action, costs nothing, no cost
  turn, round: action economy, actions per turn, actions per round
  long term: downtime, extended, hours, days, lengthy
  multi phase: several rounds, multiple rounds, several turns, multiple turns, many rounds, more one round, longer round, multi round, multi turn

  # Things
  interact, use: open, close, shut, pick up, pickup, pull lever, flip switch, press button, activate, operate, utilize, fiddle, light torch, object interaction, use object, use item, manipulate
  drink: quaff, chug, swig, gulp, sip, consume, drank
  draw, retrieve: unsheathe, pull out, take out, get out, whip out, equip, fetch
  stow: put away, pack away
  swap, draw: switch, change weapon, exchange
  drop: let go, release, discard, put down, toss aside, throw down, ditch
  mechanism: lever, switch, lock, device, machine, button, trap
  pick lock: lockpick, unlock, thieves tools, open lock, thievery
  disarm trap: disable device, disable trap, defuse
  improvise: stunt, creative, not listed, not covered, make up, wing, ad hoc, unusual, crazy, chandelier, custom action, kick door, break door, smash door
  tech: technology, gadget, device, hack, gizmo

  # Magic and healing
  spell, cast: magic, cantrip, sorcery, wizard, mage, sorcerer, spellcasting, incantation, fireball, conjure, invoke
  psi: telepathy, telekinesis, mind power, mental power
  rushed spell: quick spell, quickened spell, quicken, fast spell, quick cast, fast cast, cast quickly, cast faster, hasty spell, hurry spell
  concentration: sustain, maintain spell, keep spell
  mental, mind: sanity, willpower, morale, nerves, psyche
  stabilize, dying: bleeding out, death save, downed, unconscious, knocked out, 0 hp, zero hp, 0 hit points, revive, cpr, near death, deaths door, ko
  bleeding: blood, bled, hemorrhage, bandage, tourniquet, wound
  medicine, heal: first aid, patch up, bandage, treat, medic, doctor, cure, mend, tend, medkit, heal, treat wounds
  remove stress, heal: recover, heal, second wind, catch breath, rest, recuperate, comfort, calm down, soothe, destress, relieve stress, clear stress
  poison: antidote, antitoxin, antivenom, snakebite, envenomed
  condition: status, status effect, debuff, ailment, affliction
  repeat: reroll, retry, second chance
  succeed: auto success, automatic success, auto succeed, auto pass, guarantee
