site_name: The Rulebook Shelf
docs_dir: content
theme:
  name: material
plugins:
  - rulebook:
      books:
        minstrel:
          title: Minstrel
          subtitle: A game for telling stories, epic and otherwise
          description: Fantasy in which anyone can die, skills grow with use and the story outranks the dice.
          accent: "#8a2b1e"
          print:
            emblem: d20
            words: {other: Major Powers}  # Powers are grouped by class, and these have none.
          chapters: [index, quick-start, golden-and-silver, attributes, creation, checks, combat, magic,
                     advancement, equipment, narrator, example-of-play, ready-characters, builder, dice,
                     races, classes, powers, skills, spells, weapons, armour, gear, conditions, characters,
                     gazetteer, reference, rulings, glossary, credits]
        heropoint:
          title: Hero Points
          subtitle: From youngster to veteran
          description: Make a youngster, then live the years that turn them into a hero.
          accent: "#1f5f8b"
          chapters: [index, attributes, races, traits, skills, youth, categories, older, wren, character, glossary, rulings, credits]
        melestra:
          title: Melestra
          subtitle: Attributes for new players
          description: Seven attributes, by fixed total or by dice, with the odds of each.
          author: Gideon Orbach
          notice: Rules © 2017 Gideon Orbach. For non-commercial use only.
          accent: "#2f6b45"
          print: {emblem: d6}
          chapters:
            [index, attributes, priorities, scores, modifiers, requirements, character, rulings,
             glossary, credits]
        kingdoms:
          title: Young Kingdoms
          subtitle: House rules for a d100 game
          description: One game master's d100 house rules for adventurers between Law and Chaos.
          accent: "#5e3a87"
          chapters:
            [index, rolling, creation, character, combat, improving, play, characteristics, skills,
             languages, personas, occupations, allegiances, spells, shields, rulings, glossary,
             credits]
