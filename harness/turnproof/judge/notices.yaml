# The words of a gateway's own notices, such as "[image omitted]". `notices.py` says how they are used.
# An ending in -s, -ed or -ing makes no difference.

# What a notice may be about. It has to have one of the words of its subject.
subjects:
  image: image picture photo screenshot media multimodal attachment attached binary content omitted
  file: file document pdf audio image attachment content omitted
  error: error fail failure exception unsuccessful
  system: system developer operator instruction reminder
  reasoning: think thought reasoning analysis redacted encrypted summary omitted left
  call: tool function call result response output
  missing result: result output response abort cancel cancelled interrupt skip missing unavailable error fail

# Its other words: those that join a sentence, name a part of a conversation, or say what became of one.
common: >-
  a above after all also an and any are as at be because been before being below but by can cannot could did do does due
  during each follow for from has have here if in inside instead into is it its may mid next no non not of on one only or
  original originally other per please preceding previous prior separate separately so subsequent than that the their them
  then there these they this those to too was were when which while will with within without would yet you your
  api argument assistant backend block byte chat client completion context conversation data endpoint format gateway history
  id info input item kb message mime model name note notice part placeholder protocol provider proxy query request role
  server size source status text title true turn type upstream url user vision
  gif jpeg jpg png wav webp base
  accept add allow appear available capable carry complete contain convert deliver disabled display drop dropped embed
  embedded empty end execute execution forward found generate give given got handle hidden host ignore include inform inline
  large left load lost move occur occurred omit orphan out pass place present process produce provide raise read receive
  record refer remove render replace report return run see send sent shown skipped start strip stripped success successful
  successfully support treat truncate unable unknown unmatched unsupported upload use view warning
