import type { Families } from '../template.ts';

/** Lists, dicts and sets, and names that share them. */
export const COLLECTIONS: Families = {
  'list-methods': `
$seq1 = $ints
$seq1.«append($any)|insert(0, $any)|extend($ints)|reverse()|sort()|pop()»
$seq1.«append($any)|pop()|pop(0)|reverse()»
print(«$seq1|len($seq1), $seq1»)`,

  'list-items': `
$seq1 = $ints
$num1 = $seq1[«0|1|-1»]
$seq1[«0|1|-1»] «= $any|+= $int|= $num1 * 2»
print($num1, $seq1)`,

  'method-result': `
$seq1 = $ints
$seq2 = «$seq1.sort()|sorted($seq1)|$seq1.append($int)|$seq1[::-1]|$seq1[1:]|$seq1.pop()»
print($seq1, $seq2)`,

  'shared-numbers': `
$seq1 = $ints
$seq2 = «$seq1|$seq1|$seq1[:]|list($seq1)|$seq1.copy()»
«$seq1|$seq2»«.append($any)|[0] = $any|.pop()| += [$int]|.clear()»
print($seq1, $seq2)`,

  'shared-words': `
$seq1 = «[$word]|$words|[]»
$seq2 = $seq1
$seq2«.append($word)| = $seq2 + [$word]| = [$word]| += [$word]»
$seq1.append($word)
print(«$seq1|$seq2|len($seq2)|$seq1 is $seq2»)`,

  'equal-or-same': `
$seq1 = $ints1
$seq2 = «$ints1|$seq1|$seq1 + []»
print($seq1 == $seq2, $seq1 is $seq2)`,

  'rows-of-a-grid': `
$seq1 = [«0|$int»«|, $int»]
$seq2 = «[$seq1, $seq1]|[$seq1, [$int]]|[$seq1] * 2|[$seq1[:], $seq1]»
«$seq2[0]|$seq2[1]|$seq1»«[0] = $any|.append($int)»
print($seq2«|, $seq1»)`,

  'copied-grid': `
$seq1 = [[$int], [$int]]
$seq2 = «$seq1[:]|list($seq1)|$seq1»
$seq2«[0].append($int)|[1] = [$int]|.append([])|[1][0] += 1»
print($seq1, len($seq2))`,

  'building-a-list': `
$seq1 = []
for $each1 in «$ints|range($few)»:
    $seq1.«append($each1 $op $few)|append($each1)|insert(0, $each1)»
print($seq1)`,

  filtering: `
$seq1 = $words
$seq2 = []
for $text1 in $seq1:
    if «len($text1) $cmp 3|$letter in $text1|$text1 != $seq1[0]»:
        $seq2.append($text1)
print($seq2)`,

  'updating-by-index': `
$seq1 = $ints
for $each1 in range(len($seq1)):
    $seq1[$each1] «+= $int|*= 2|= $each1»
print($seq1)`,

  'shrinking-list': `
$seq1 = [$int, $int, $int]
for $each1 in «$seq1|$seq1[:]»:
    $seq1.«remove($each1)|pop()»
print($seq1)`,

  'emptying-a-stack': `
$seq1 = $ints
$num1 = 0
while $seq1:
    $num1 += $seq1.pop(«|0»)
print($num1)`,

  comprehension: `
$seq1 = $ints
$seq2 = [«$each1 $op $few|$each1» for $each1 in $seq1«| if $each1 > $few»]
print($seq2)`,

  'split-and-join': `
$text1 = $word + ' ' + $word
$seq1 = $text1.split()
$text2 = '«-|,|»'.join(«$seq1|reversed($seq1)|sorted($seq1)»)
print($text2)`,

  'dict-updates': `
$map1 = {$word1: $int}
$map1[«$word1|$word2»] = $any
$map1[$word1] «+= $int|-= 1|= 0»
print(«$map1|len($map1)|$map1[$word1]»)`,

  'dict-lookup': `
$map1 = {$word1: $any, $word2: $any}
$num1 = $map1«.get($word3, 0)|.get($word1)|.get($word3)|[$word2]|.pop($word1)|[$word3]»
print($num1, «len($map1)|$word1 in $map1»)`,

  'dict-counting': `
$map1 = {}
for $text1 in [$word1, «$word1|$word2», «$word1|$word2»]:
    $map1[$text1] = $map1.get($text1, 0) + 1
print($map1)`,

  'dict-walk': `
$map1 = {$word1: $int, $word2: $int}
$num1 = 0
for $text1«, $each1 in $map1.items():\n    $num1 += $each1| in $map1:\n    $num1 += $map1[$text1]»
print($text1, $num1)`,

  'shared-dict': `
$map1 = {$word1: $any}
$map2 = «$map1|dict($map1)»
$map2[«$word1|$word2»] = $any
print($map1)`,

  unpacking: `
$seq1 = ($any, $word)
$num1, $text1 = $seq1
$seq1 «= ($text1, $num1 + 1)|+= ($int,)»
print($seq1)`,
};
