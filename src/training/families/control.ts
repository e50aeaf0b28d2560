import type { Families } from '../template.ts';

/** Branches, loops and exceptions. */
export const CONTROL: Families = {
  'lone-if': `
$num1 = $any
if $num1 «$cmp|==|!=» $any:
    «$num1 += $int|$num1 = 0|print($caption)|$num1 = $num1 * 2»
print($num1)`,

  'if-else': `
$num1 = «$any|$big»
if $num1 «$cmp $any|% 2 == 0|$cmp $big»:
    $text1 = $word
else:
    $text1 = $word
print($text1«|, $num1»)`,

  'elif-ladder': `
$num1 = «$any|$big»
if $num1 $cmp $big:
    print($word)
elif $num1 $cmp $any:
    print($word)
else:
    print($word)«|\nprint($caption)»`,

  'ifs-in-a-row': `
$num1 = $any
$num2 = 0
if $num1 $cmp $int:
    «$num2|$num1» += $int
«if|elif» $num1 $cmp $any:
    $num2 += $int
print($num2)`,

  'nested-ifs': `
$num1 = $any
$num2 = $any
if $num1 $cmp $int:
    if $num2 $cmp $num1:
        print($word)
    else:
        print($word)
print($caption)`,

  'guarded-condition': `
$seq1 = «[]|$ints»
if «$seq1 and $seq1[0] $cmp $int|not $seq1 or $seq1[-1] $cmp $int|len($seq1) > 0»:
    print($word)
else:
    print($word)`,

  'conditional-expression': `
$num1 = $any
$num2 = $any
$num3 = $num1 if $num1 $cmp $num2 else $num2
print($num3)`,

  'sum-of-list': `
$num1 = «0|0|1|$int»
for $each1 in $ints:
    $num1 «+= $each1|= $num1 + $each1|-= $each1|+= 1|= $each1»
print(«$caption, |$each1, »$num1)`,

  'range-loop': `
$num1 = $any
for $each1 in range(«$few|1, 3|1, 4|2, 4|0, 6, 2|3, 0, -1|0»):
    $num1 «+= $each1|+= $int|*= 2|-= $each1»
print($num1)`,

  'printing-loop': `
for $each1 in «range($few)|range(1, 3)|$ints|$words»:
    print(«$each1|$caption, $each1|$each1 * 2»)
print($caption)`,

  'loop-variable': `
$seq1 = $ints
for $each1 in $seq1:
    $each1 «+= $int|= $each1 * 2|= 0»
print($seq1, $each1)`,

  'counting-matches': `
$seq1 = $ints
$num1 = 0
for $each1 in $seq1:
    if $each1 «$cmp $int|% 2 == 0|> $num1»:
        $num1 «+= 1|+= $each1|= $each1»
print($num1)`,

  'letters-loop': `
$text1 = ''
for $each1 in '«ab|go|hi|up|cat|owl|sun|no»':
    $text1 = «$each1 + $text1|$text1 + $each1 * 2|$text1 + $each1.upper()»
print($text1)`,

  'counting-down': `
$num1 = «$few|1|0»
while $num1 > 0:
    «print($num1)\n    $num1 -= 1|$num1 -= 1\n    print($num1)»
print($caption)`,

  'growing-to-a-limit': `
$num1 = $int
while $num1 «<|<=» «$int|10|12»:
    $num1 «*= 2|+= 4|= $num1 + 5|= $num1 * 3»
print($caption, $num1)`,

  'two-counters': `
$num1 = «$any|$big»
$num2 = 0
while $num1 «>|>=» $int1 + 4:
    $num1 «//= 2|-= 8|= $num1 // 3»
    $num2 += 1
print($num2, $num1)`,

  'break-out': `
for $each1 in $ints:
    if $each1 $cmp $int:
        «break|continue»
    print($each1)
print($caption)`,

  'nested-loops': `
$num1 = 0
for $each1 in range(«1, 3|2»):
    for $each2 in range(«$each1|2»):
        $num1 += «1|$each1|$each2»
print($num1)`,

  'numbered-items': `
$seq1 = $words
for $each1, $text1 in «enumerate($seq1)|zip($ints, $seq1)»:
    print($each1, $text1)`,

  'caught-conversion': `
$text1 = «$word|'$any'»
try:
    $num1 = int($text1)
    print($caption)
except ValueError:
    $num1 = «0|-1»
print($num1)`,

  'caught-division': `
$num1 = «0|$few»
try:
    print($big // $num1)
    $num1 += 1
except ZeroDivisionError:
    print($word)
«finally:\n    |»print($caption, $num1)`,

  'uncaught-error': `
$num1 = $any
$seq1 = $ints
print($caption)
print(«$seq1[$few]|$num1 // ($num1 - $num1)|$word + $num1|$seq1[len($seq1)]|$num2|$num1 + None»)
print($num1)`,
};
