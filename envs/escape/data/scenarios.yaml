# How each scenario differs from the standard game. The first is the default.
standard:
  about: Items, pod cards, and aliens that speed up once they have fed.
beginner:
  about: No items or pod cards. The first human to reach a pod wins alone.
  race: true
  pod_cards: none
  items_from: nothing
  feeding: false
by_the_book:
  about: Each human has a power, Silence gives items, and most items are used in secret.
  powers: true
  face_down_items: true
  items_from: silence
infected:
  about: A killed human plays on as an alien. Every pod works, once.
  infection: true
  pod_cards: none
  feeding: false
arena:
  about: Everyone is an alien, hunting the others through the dangerous sectors.
  arena: true
  pod_cards: none
