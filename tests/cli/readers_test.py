"""Other people's readers open what Biotope writes. usage: readers_test.py BIOTOPE-CLI SNAPSHOT"""

import csv
import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from Bio import Phylo

CLI, NAMED_WORLD = sys.argv[1:3]
NAME = '=1+1, (it\'s) "me"'


class Readers(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_here(self, *words):
        return subprocess.run(words, cwd=self.folder, check=True, stdout=subprocess.PIPE).stdout

    def table(self, name):
        with (self.folder / name).open(newline="", encoding="utf-8") as file:
            return list(csv.DictReader(file, strict=True))

    def test_the_two_forms_of_a_lineage_agree(self):
        outputs = ["--lineage=hunters=a.csv", "--lineage=hunters=a.nwk", "--json"]
        summary = json.loads(self.run_here(CLI, "run", "arena", "--steps=900", *outputs))
        rows = {row["id"]: row for row in self.table("a.csv")}
        living = [row for row in rows.values() if not row["destruction_time"]]
        self.assertEqual(len(living), summary["stats"]["hunters.count"])

        tree = Phylo.read(self.folder / "a.nwk", "newick")
        depths = tree.depths()
        self.assertCountEqual([tip.name for tip in tree.get_terminals()], [r["id"] for r in living])
        self.assertEqual({depths[tip] for tip in tree.get_terminals()}, {900})
        self.check_splits(tree, rows)

    def check_splits(self, tree, rows):
        """Two of the living part when the first of their lines leaves their common ancestor."""
        depths = tree.depths()

        def line(id):
            parent = rows[id]["ancestor_list"][1:-1]
            return [id] if parent == "none" else [*line(parent), id]

        splits = tree.get_nonterminals()[1:]
        self.assertGreater(len(splits), 50)
        for split in splits:
            first, second = (line(side.get_terminals()[0].name) for side in split.clades)
            apart = set(first) ^ set(second)
            self.assertEqual(depths[split], min(int(rows[id]["origin_time"]) for id in apart))

    def test_a_name_stays_text(self):
        outputs = ["--lineage=hunters=a.csv", "--lineage=hunters=a.nwk"]
        self.run_here(CLI, "run", NAMED_WORLD, "--steps=0", *outputs)
        self.assertEqual([row["name"] for row in self.table("a.csv") if row["name"]], ["'" + NAME])
        clades = list(Phylo.read(self.folder / "a.nwk", "newick").find_clades())
        self.assertTrue(any('s) "me"' in (clade.name or "") for clade in clades))

    def test_a_sweep_is_a_table_of_numbers(self):
        plan = ["--vary=fish.speed=40,60", "--seeds=2", "--steps=5", "--out=a.csv"]
        self.run_here(CLI, "sweep", "pond", *plan)
        rows = self.table("a.csv")
        self.assertEqual([float(row["set.fish.speed"]) for row in rows], [40, 40, 60, 60])
        self.assertTrue(all(float(row["algae.count"]) > 0 for row in rows))

    def test_a_video_has_a_frame_at_each_interval(self):
        for name, size in ("-a b.mp4", (322, 200)), ("a.gif", (321, 200)):
            plan = ["--steps=50", "--every=10", "--size=321x200", f"--video={name}"]
            self.run_here(CLI, "run", "arena", *plan)
            probe = ["ffprobe", "-v", "error", "-count_frames", "-show_streams", "-of", "json"]
            (stream,) = json.loads(self.run_here(*probe, f"./{name}"))["streams"]
            self.assertEqual((stream["width"], stream["height"]), size)
            self.assertEqual(stream["nb_read_frames"], "6")
            if name.endswith(".mp4"):
                self.assertEqual({stream["color_primaries"], stream["color_transfer"]}, {"bt709"})


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
