site_name: Lantern Road
docs_dir: content
theme: {name: material}
plugins: [rulebook]
