# The wording that is regular in quest notes, in English and a little German.
#
# Each pattern is a regular expression that matches whole words in any case, with three additions:
#   <term>        one of the terms below, or a name from the catalogue: monster, item, spell, hero
#   <key:term>    the same, handed to the reading as `key`
#   a ~ b         up to twelve words between, with no hedge, figure or full stop among them
# A line break in a pattern means nothing. A bar, `\|`, stands where an earlier pattern matched.

numbers: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10}

terms:
  # A sentence is applied only if its readings leave no hedge and no rule word over.
  hedge: |-
    if|unless|until|when(ever)?|once|after|before|while|only|not?|never|nothing|none|cannot|\w+n't
    |without|except|instead|otherwise|but|or|either|fake|false|worthless|cursed|illusion
    |nicht|kein\w*|wenn|falls
  ruleWord: |-
    <hedge>|(?!one of)<number>|<monster>s?|<item>s?|<hero>|<stat>|hero(es)?|players?|characters?|monsters?
    |zargon|morcar|must|may|can|should|will|each|every|all|both|rolls?|die|dice|turns?|gold|potions?
    |artifacts?|spells?|doors?|traps?|trapped|attacks|loses?|damage|immune|finds?|found|contains?
    |search\w*|squares?|held(en)?|barbar|runde|darf|muss|tür
  # These put a note behind the spoiler mark even when its moment has come.
  hush: not (tell|reveal)|don't (tell|reveal)|secretly|really
  # An applied sentence is still read out, unless it has only these words left over.
  filler: th(e|is|ese|ey)|an?|s?he|hi[sm]|her|its?|is|are|has|and|also|then|be|in|of|room|however
  # A sentence that opens so is read with the one before it.
  sequel: (it|this|the \w+) is (an? |the )?(magical )?(artifact|<item>)|if he rolls

  number: '[0-9]{1,2}[.,][0-9]{3}|[0-9]{1,5}|<numeral>'
  stat: move(ment)?|attack|defen[dcs]e?|body|mind|angriff|verteidigung|bewegung|intelligenz|körperkraft
  nameWord: |-
    (?!(<ruleWord>|the|this|these|that|there|an?|he|she|it|its|his|her|they|use|who|note
    |<slay>|seek|hunt|beware|rescue|free|save|you|now|then|also|here)\b)
    (?-i:[A-Z])[\w-]{1,20}+
  name: <nameWord>( (of the |of )?(?-i:[A-Z])[\w-]{1,20}+){0,2}
  target: (?-i:TARGET)
  denial: not|never|cannot|\w+n't|nobody|no one|tried
  supposing: if you
  brought: you have (already )?found the <item:item>
  cross: (?-i:X)
  nobody: none|nothing|no( wandering)? monsters?|keine?s?
  apparition: appears ~ (disappears|vanishes)
  telling: ^tell <someone> that
  # Failing a name, a sentence is about the monster that it mentions.
  creature: (this|these|the|an?) <monster:monster><several:plural>(?! (?-i:[A-Z]))
  pronoun: he|she|it
  # Someone of whom this is said is never made into a monster.
  friend: (rescues?|free|save|escort|protect|bring|captured) <name:name>(?!')
  inThisQuest: in this (quest|adventure)
  plural: s?
  letter: '[a-z]{1,6}'
  element: fire|water|air|earth
  instead: '( instead of <number>)?'
  dice: (combat |red |standard )?(die|dice)
  points: (lost )?body( points?)?
  someone: ((the first|an?y?|the|that) )?(character player|hero|player|character)|anyone|whoever
  party: (the )?(heroes|players|characters)
  company: heroes|players|characters|first (hero|player)
  stairs: (spiral )?stair(s|way|case)|starting tile
  store: (treasure )?(chests?|cupboard|bookcase|tomb|(weapons )?rack)|(die )?(schatz)?truhe
  find: |-
    (will |may )?(also )?(finds?|discovers?)|<store> (also )?(contains?|holds?|enthält)
    |inside( the <store>)? (is|are)
  coins: <number> ?(goldmünzen|goldstücken?|gold( coins| pieces)?)
  thing: |-
    (\w+ worth |a total of )?<coins>
    |(an? |the )?((magical )?artifact,? ((called|known as) )?(the )?|magical )?<item>( weapon)?
  # "3 gold rings" and "50 gold and a ruby" are not loot.
  loot: |-
    (?><thing>((,|,? and) <thing>){0,5})(?!,? and )
    (?=[.,!;]|$| (in|inside|on|under|behind|hidden|among|which|that|exactly|is|lies|are)\b)
  itIs: \. (it|this|the \w+) is
  twice: '( which ~ twice)?'
  spells: <spell><twice>((,|,? and) <spell><twice>){0,11}
  early: |-
    (if )?<someone> (who )?(searches for treasure|opens (it|the chest))
    [ ](before the trap (is|has been) disarmed|without (first )?searching for traps( first)?)
  slay: destroy|slay|kill|defeat
  slain: destroyed|slain|killed|defeated
  reward: reward(ed)?|pay|paid|receive
  bounty: |-
    <gold:coins> for (each|every) <monster:monster>( or <other:monster>)?( <slain>)?
    (?=[.,;!]|$| and | [0-9])
  # A goal must open its sentence, or be in one that gives an `order`.
  order: you|your|must|should|ordered|reward|over when
  # One of these, beside a goal and aimed at something else, is a part that was not understood.
  deed: (<slay>|rescue|free|save|capture|recover|retrieve|find) (?!(him|her|it|them|your way|the way)\b)\w+
  # Gold is paid only for a `promise` that has no `proviso`.
  promise: (will|shall) (each )?(be (paid|given|rewarded)|receive|get|reward)|(?<!you )will pay|(i|we) pay|(reward|bounty) of
  proviso: (if|unless|within|before|provided)(?! (you|they) (rescue|<slay>|find|succeed))

# Whom a sentence is about. These count even where the rest of it is not understood.
# One with `same` says more of the last subject.
subjects:
  - use (the|an?|any) ~ (<monster:monster>|\w+) (figure|model|piece) ~ (to represent|for) (the )?<name:name>( on the board)?
  - ^(?=(?-i:[A-Z '-]{3,40})(:|$))(the |finding )?<name:name>:?
  - <name:name> is (the|an?) <monster:monster>( in this room)?(?=[.,])
  - (this|the) <monster:monster>( in this room)? is <name:name>(?=[.,])
  - <name:name>, (an?|the) (\w+ ){0,2}?<monster:monster>(?=[.,]| that| who)
  - (the|an?) <monster:monster> (named|called) <name:name>
  - the <monster:monster> <name:name>(?= is in this room)
  - ^<same:pronoun> is (<name:name>\.|an? ~ <monster:monster>)
  - all (the )?<monster:monster>s <everywhere:inThisQuest>
  - (?<=chamber of )(the )?<name:name>
  - (<monster:monster>|(the )?<name:name>)(?='s (stats|characteristics)| has| knows| rolls| moves| is in this room)

# What a note can say. Each key is a method in readings.py, and they are tried in this order.
readings:
  trap_damage:
    - <early>,? (he |she )?(will )?loses? <body:number> <points>
  wakes_on_trap:
    - (<early>|if <someone> opens the chest),? the <monster> will (spring|come) to life( and)?( immediately)?( attack)?
  trapped:
    - <store>( in this room)? (has|contains|is) (filled ~ )?(a (\w+ ){0,2})?(trap|trapped)(?=[.,!]| on| with)
    - but it has a trap
  hazard:
    - |-
      <someone> who moves onto one of these squares must roll a <dice>\.
      [ ]if he rolls a <least:number>(, [2-5])*,? or 6, he will lose <body:number> <points>
  drops:
    - (if|when|whoever) ~ (<slay>s|<slain>),? ~ (may |will )?(take|get|find|receive|keep)s?( ~<itIs>)? <loot:loot>
  holds:
    - ^(the )?<name:name> is in the <monster>'s hands?
  gear:
    - <find> (all )?(of )?(<party>'|their) equipment
    - <party>' equipment is stored
  finds_in_each:
    - ((these |the )?(<number> )?<store> each contain|each <store> contains) <loot:loot>
    - <find> <loot:loot> in each chest
  finds:
    - <find> ~<itIs> <loot:loot>
    - (<find>|chest on the (left|right) contains)( that one of ~ (is|was) wearing)? <loot:loot>
    - <loot:loot> (is|are) (found|discovered|hidden)
    - there is <loot:loot>(?= hidden)
    - ^<loot:loot> (is|lies) in (the cent(re|er) of )?th(e|is) room
  heals:
    - (which|that|the potion|it) (will |can )?restores? (up to )?<body:number> <points>( when consumed)?
  empty:
    - <store> (is|are) (both |all |now )?empty
    - there is nothing ~ <party> would want
  nothing_else:
    - there is no other treasure
  stats:
    - movement attack defend body mind <move:number> <attack:number> <defend:number> <body:number> <mind:number>
    - attacks? and defends? with (?=<attack:number>)<defend:number> <dice>
    - (move(ment|s)?|bewegung):? <move:number>( (squares?|spaces?))?( per turn)?
    - (attack|angriff):? <attack:number>( <dice>)?
    - (defen[dcs]e?|verteidigung):? <defend:number>( <dice>)?
    - (body( points)?|körperkraft):? <body:number>
    - (mind( points)?|intelligenz):? <mind:number>
    - (may )?rolls? <attack:number> (attack dice<instead>|<dice><instead> (when attacking|when it attacks|(to|in) attack))
    - (may )?rolls? <defend:number> (defend dice<instead>|<dice><instead> (when defending|to defend|(in|for) defen[cs]e))
    - has <body:number> body points?( left)?
  extra_defence:
    - (may )?rolls? (an|one|1) extra defen[dcs]e? die
  casts:
    - 'the spells are:? <spells:spells>'
    - "(knows|has|can cast) (the following |these )?(chaos |dread )?spells?( which ~ once ~ quest)?:? <spells:spells>"
  escapes:
    - escape spell will ~ to the square marked <mark:letter>
  harmed_by:
    - is not affected by any weapon( or spell)? other than the <item:item>(; neither ~ any spell)?
    - only the <item:item> (can|will) (harm|hurt)
    - (can )?only be (harmed|hurt|affected) by the <item:item>
  immune:
    - <element:element> spells (do not affect|have no effect on)
  wakes_on_entry:
    - will be released ~ when (<someone> enters|<party> enter) the room
  wakes_on_door:
    - (will only come to life (after|when)|may not be moved until) one of <party> (opens|has opened) the door
  prisoner:
    - (<someone> |<party> )?must (be (moved|brought|led|escorted)|bring|lead|escort) ~ to the <stairs>
  freed:
    - if <someone> <slay>s the <guards:monster>s?, ~ is freed
  alarm:
    - all doors are now open
  collapses:
    - (falling block|rock fall) trap ~ will collapse ~ after the last <someone> ~ pass(es)?
  false_doors:
    - (<number> doors marked \w )?(are|is a) false doors?
  teleport_doors:
    - will ~ (teleported|transported) to the square with the same number as the dice total
  tunnel:
    - (both of |(?<=the )two )?(the )?(trap doors are|tunnel is) (linked|joined|connected)
  reveals:
    - (will )?reveal(s|ing)? (a|the) secret door
  start:
    - ((this is|this room is) (the room )?where <party> (start|begin)( their quest)?|<party> (start|begin)( th(e|is) quest)? (here|in this room))
    - <party> (start|begin) ~ room marked <mark:letter>
  burdens:
    - (each )?<someone> (can|may) (only )?carry (only )?one (treasure )?chest at a time
  bounty:
    - <bounty>

# A reading may leave nothing over but filler and its monster, or what is given here.
besides:
  stats: &who <creature>|made of \w+|grown stronger|now
  extra_defence: *who
  finds: &where |-
    (hidden |lying |bathed )?(in|inside|on|under|behind|among|atop)( (?!next|other|another)[\w'-]+){1,5}
    |to ~ drinks it|\w+'s
  finds_in_each: *where
  empty: *where
  heals: *where
  gear: &anything .+
  trapped: *anything
  hazard: *anything
  escapes: *anything
  wakes_on_door: *anything
  prisoner: *anything
  collapses: *anything
  tunnel: *anything
  reveals: *anything
  start: their quest

# Words that only repeat what the rules do, always or once the note has had a certain reading.
echoes:
  always:
    - (however, )?(if )?<someone> (who |to |that )?search(es)? (the room |this room )?for treasure
    - if <someone> asks to look inside the <store>|he should record ~ sheet
    - (if|after|once) (both of |all of )?(the|these) <monster>s? (is|are) <slain>,(?= \| \|)
    - (its use )?is (explained|described) on the matching artifact card
    - (refer to|see) the ~ (cards?|armou?ry)( ~ (item|weapon|details|system|pack)){0,2}
    - that he may add ~ sheet or ~ another hero
    - ((this|the) (<item>|\w+) is )?exactly like ~ armou?ry( ~ platform)?
    - (it|this|the \w+) is a (magical artifact|quest treasure(,| and) ~ card(, which he may keep)?)
    - ((has|rolls) the following (stats|dice|values)|(stats|characteristics) are( as follows)?):?
    - ^notes?:|no traps or secret doors
    - ^(at the beginning of each quest, read aloud|the quest notes|in each quest, notes) [^.]*
  stats: ['(body|mind)$']
  casts: [knows <number> (chaos|dread) spells ~ instead of attacking]
  harmed_by: [is not affected by any weapon or spell]
  escapes: ['if ~ uses the escape spell, do not put ~ until <party> open the door']
  collapses: ['will not be sprung by <party> ~ square', 'after it falls, it will ~ block']
  false_doors: [cannot be opened( at all)?]
  reveals: [will (disappear|vanish|slide|move|swing), 'if <someone> searches for secret doors, he will find nothing( on either side)?']
  wakes_on_door: [will not move at first, &statue 'cannot be harmed( takes no damage)? until it has either moved or attacked( (a|another) (hero|player))?']
  wakes_on_trap: [does not move, *statue]
  prisoner:
    - may not attack(, but( if he is attacked)?)?
    - should be moved by <someone> who ~ door
    - (when )?<someone> takes his ~ rolls one <dice> to move
  alarm: ['when ~ is found, an alarm sounds', 'place all remaining monsters, doors and furniture']
  burdens: ['(when|while) carrying ~ (can |may )?(only roll|roll only) (1|one) <dice> for movement']
  teleport_doors:
    - (as soon as|when|whenever) <someone> moves through (a|any) door, ~ rolls? two <dice>
    - if ~ occupied, ~ land on <someone> or monster( in the square| on it)?
    - the ~ <someone> or monster ~ 1 <points> ~ if ~ two <dice> ~ teleported
    - if the same ~ roll again|the ~ <someone> remains on the square
    - <party> may only pass through one \w+ per turn
  tunnel: ['<someone> or (any )?monster landing on one of these squares ~ to the other ~ square']

# When a sentence that is not applied is read out, with those after it. The first to match decides.
cues:
  ENDED: (when|after|once) th(e|is) (quest|game) (is over|ends|(has been|is)( \w+)? completed)|at the end of the quest
  SPRUNG: before the trap (is|has been) disarmed|without (first )?searching for traps
  SEARCHED_FOR_SECRET_DOORS: search(es)? for secret doors
  SEARCHED_FOR_TREASURE: (?<!not search )for treasure|<store> (contains|holds)|<find> <loot>|chests?|(schatz)?truhe|<loot> (is|are) found
  SEARCHED_FOR_TRAPS: search(es)? for traps
  SEARCHED: search(es)?|sucht

# The goal, in the speech or a note. <target> is the name of something that the quest holds.
goals:
  RESCUE: (rescue|free|find|save) ~ <target>
  CARRY: (returns?|recovers?|brings? back) ~ chests?
  FIND: (find|seek|recover|retrieve|search for|bring back) (\w+ ){0,3}<target>
  DEFEAT: |-
    <slay>s?( the( \w+){0,2},?| ~ (named|called))?(?<! of) <target>(?!')
    |(?<!')<target>(?!') ~ be (sought out and )?<slain>
    |<target>'s (destruction|death)|(must|to) <slay> is <target>
  REACH: find( out what (has )?happened to)? <target>(?!')
  CLEAR: <slay> (all|every) (of )?(the )?monsters?(?=[.,!]| you | and )|over when all (of )?the monsters are <slain>
  ESCAPE: (must|to|and) escape|find(?!.* and then ) ~ (exit|way out|way back)

# To whom the speech promises gold.
rewards:
  slayer: whoever <slay>s ~ <reward> (with )?<coins>
  each: (<reward> each (hero|of you)|each (hero )?(will )?(be )?<reward>) (with )?<coins>|<coins> each
  shared: <coins> ~ (divided|shared|any group|anyone who can)
