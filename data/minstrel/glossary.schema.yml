title: Glossary
singular: Term
origin: source
order: [name]
