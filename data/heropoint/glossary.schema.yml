title: Glossary
singular: Term
order: [name]
