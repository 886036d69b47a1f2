<?xml version="1.0" encoding="UTF-8"?>
<crossword-compiler-applet xmlns="http://crossword.info/xml/crossword-compiler">
<rectangular-puzzle xmlns="http://crossword.info/xml/rectangular-puzzle">
<metadata><title>Speaking Terms</title><creator>The puzzlesmith authors</creator></metadata>
<crossword>
<grid width="5" height="5">
<cell x="1" y="1" solution="O" number="1"/>
<cell x="2" y="1" solution="R" number="2"/>
<cell x="3" y="1" solution="A" number="3"/>
<cell x="4" y="1" solution="T" number="4"/>
<cell x="5" y="1" solution="E" number="5"/>
<cell x="1" y="2" solution="R" number="6"/>
<cell x="2" y="2" solution="E"/>
<cell x="3" y="2" solution="L"/>
<cell x="4" y="2" solution="A"/>
<cell x="5" y="2" solution="X"/>
<cell x="1" y="3" solution="A" number="7"/>
<cell x="2" y="3" solution="L"/>
<cell x="3" y="3" solution="I"/>
<cell x="4" y="3" solution="K"/>
<cell x="5" y="3" solution="E"/>
<cell x="1" y="4" solution="L" number="8"/>
<cell x="2" y="4" solution="I"/>
<cell x="3" y="4" solution="N"/>
<cell x="4" y="4" solution="E"/>
<cell x="5" y="4" solution="R"/>
<cell x="1" y="5" solution="S" number="9"/>
<cell x="2" y="5" solution="C"/>
<cell x="3" y="5" solution="E"/>
<cell x="4" y="5" solution="N"/>
<cell x="5" y="5" solution="T"/>
</grid>
<word id="1" x="1-5" y="1"/>
<word id="2" x="1-5" y="2"/>
<word id="3" x="1-5" y="3"/>
<word id="4" x="1-5" y="4"/>
<word id="5" x="1-5" y="5"/>
<word id="6" x="1" y="1-5"/>
<word id="7" x="2" y="1-5"/>
<word id="8" x="3" y="1-5"/>
<word id="9" x="4" y="1-5"/>
<word id="10" x="5" y="1-5"/>
<clues>
<title><b>Across</b></title>
<clue word="1" number="1">Hold forth from a soapbox</clue>
<clue word="2" number="6">Put one's feet up</clue>
<clue word="3" number="7">Like two peas in a pod</clue>
<clue word="4" number="8">Ship with a shuffleboard deck</clue>
<clue word="5" number="9">What a bloodhound follows</clue>
</clues>
<clues>
<title><b>Down</b></title>
<clue word="6" number="1">Exams with no writing</clue>
<clue word="7" number="2">Saint's bone, say</clue>
<clue word="8" number="3">Set straight, in an old spelling</clue>
<clue word="9" number="4">Spoken for</clue>
<clue word="10" number="5">Bring to bear</clue>
</clues>
</crossword>
</rectangular-puzzle>
</crossword-compiler-applet>
