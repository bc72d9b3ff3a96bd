import subprocess
import unicodedata

import pytest

from tests.conftest import CONFIG, rulebook
from tests.site.sites import contents, dead_links, mkdocs, parsed

GAME = {"data/spells.yml": "- name: A\n- name: B\n- name: C\n", "content/play.md": "# Play\n"}
HOOKED = {**GAME, "mkdocs.yml": CONFIG + "hooks: [hook.py]\n", "hook.py": ""}


def ours(root, *arguments):
    return rulebook("build", "--no-pdf", *arguments, cwd=root)


def test_every_way_to_build_gives_the_same_bytes(project, tmp_path):
    root = project(GAME)
    assert rulebook("build", "-f", root / "mkdocs.yml", "-d", "first", cwd=tmp_path).returncode == 0
    first = contents(tmp_path / "first")
    assert first["pdf/book.pdf"].startswith(b"%PDF")
    assert parsed(tmp_path / "first", "").css('a[href="pdf/book.pdf"]')
    assert dead_links(tmp_path / "first") == set()

    def git(*arguments):
        return subprocess.run(["git", *arguments], cwd=root, check=True, capture_output=True).stdout

    git("init", "--bare", str(tmp_path / "remote"))
    git("init")
    git("remote", "add", "origin", str(tmp_path / "remote"))
    git("config", "user.name", "Author")
    git("config", "user.email", "author@example.com")
    result = mkdocs("gh-deploy", "--strict", cwd=root)
    assert result.returncode == 0, result.stderr
    assert contents(root / "site") == first
    assert git("show", "origin/gh-pages:spells/b/index.html") == first["spells/b/index.html"]


def test_a_rebuild_drops_stale_pages_and_keeps_hidden_files(project):
    root = project(GAME)
    ours(root)
    (root / "site/.git").mkdir()
    (root / "content/play.md").unlink()
    assert ours(root).returncode == 0
    assert (root / "site/.git").is_dir()
    assert not (root / "site/play").exists()


def test_no_failure_touches_the_last_good_site(project):
    root = project(HOOKED)
    ours(root)
    good = contents(root / "site")
    late = "import logging, os\ndef on_post_build(config):\n    "
    failures = [
        ({"content/play.md": "# Play\n\n[[Nothing]]\n"}, "content/play.md:3: "),
        ({"hook.py": late + "1 / 0\n"}, "hook.py:3: ZeroDivisionError"),
        ({"hook.py": late + "raise KeyboardInterrupt\n"}, ""),
        ({"hook.py": late + "logging.getLogger('mkdocs').warning('hm')\n"}, "strict"),
    ]
    for files, said in failures:
        project({**HOOKED, "mkdocs.yml": HOOKED["mkdocs.yml"] + "strict: true\n", **files})
        for result in (ours(root), mkdocs("build", cwd=root)):
            assert result.returncode != 0
            assert said in result.stderr
            assert "Traceback" not in result.stderr
            assert contents(root / "site") == good
            assert not list(root.glob(".site*"))

    project({**HOOKED, "hook.py": late + "os._exit(9)\n"})
    assert ours(root).returncode == 9
    assert contents(root / "site") == good
    assert ours(project(HOOKED)).returncode == 0
    assert not list(root.glob(".site*"))


def test_a_folder_that_is_not_ours_is_left_alone(project):
    root = project({"notes/plan.txt": "mine"})
    for result in (ours(root, "-d", "notes"), mkdocs("build", "-d", "notes", cwd=root)):
        assert result.returncode == 1
        assert "did not make" in result.stderr
        assert contents(root / "notes") == {"plan.txt": b"mine"}


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"mkdocs.yml": CONFIG + "site_url: nonsense\n"}, "mkdocs.yml:5: "),
        ({"mkdocs.yml": CONFIG.replace("material", "mkdocs")}, "mkdocs.yml:3: "),
        ({"mkdocs.yml": CONFIG + "hooks: [hook.py]\n", "hook.py": "\nif"}, "hook.py:2: "),
        (
            {
                "mkdocs.yml": CONFIG.replace("material", "material, custom_dir: own"),
                "own/main.html": "\n{% nonsense %}",
            },
            "own/main.html:2: ",
        ),
    ],
)
def test_a_mistake_that_mkdocs_finds_has_a_file_and_line(project, files, said):
    result = ours(project(files))
    assert result.returncode == 1
    assert said in result.stderr
    assert "Traceback" not in result.stderr


def test_file_names_may_hold_accents_as_macos_stores_them(project):
    files = {
        "content/play.md": '![A](épée.svg) {{ table("épées") }} {{ data["règles"]["x"] }}',
        "content/épée.svg": "<svg/>",
        "data/épées.yml": "- name: A",
        "data/_règles.yml": "x: 1",
        "macros/layouts/épées.md.j2": "Laid out.",
    }
    root = project({unicodedata.normalize("NFD", name): text for name, text in files.items()})
    assert ours(root).stderr == ""
    assert dead_links(root / "site") == set()
    assert "Laid out." in parsed(root / "site", "épées/a").text()
