"""Write the numbers of assets/rules.toml into docs/rules.md: python docs/tools/refresh_rules.py"""

from game.files.folders import shipped
from game.files.rules.page import rules_text
from game.files.rules.read import standard_rules

if __name__ == "__main__":
    page = shipped("docs", "rules.md")
    page.write_text(rules_text(standard_rules()), encoding="utf-8", newline="\n")
    print(f"Refreshed {page}")
