# Kokoro's voices, from onnx-community/Kokoro-82M-v1.0-ONNX on Hugging Face. In a name, the first letter
# is the accent (American, British, Spanish, French), and the second is the apparent gender.
# af-nicole half whispers, so her plain clips would sound like a cue. `sounds_like` lists the later voices
# that are within a voice distance of 2.9 (docs/contradictions.md), over the neutral sentences.
# `cannot` has `child` and `elderly` where they missed their gate on a neutral sentence, `trembling` where
# the voice's own melody already swings by more than 0.9 semitones, and `gender` where the median pitch or
# formant spacing of those sentences is outside the limits of the gender task.
voices:
  af-alloy: {engine: kokoro, model: af_alloy, gender: female, sounds_like: [af-aoede, af-heart, af-kore, af-nicole, af-nova, am-adam, am-echo, am-fenrir, am-onyx, am-puck, bm-fable, bm-lewis], cannot: [gender], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  af-aoede: {engine: kokoro, model: af_aoede, gender: female, sounds_like: [af-bella, af-heart, af-kore, af-nicole, af-nova], cannot: [child], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  af-bella: {engine: kokoro, model: af_bella, gender: female, sounds_like: [af-heart, af-kore], cannot: [trembling], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  af-heart: {engine: kokoro, model: af_heart, gender: female, sounds_like: [af-kore, af-nicole, af-nova, bf-isabella], cannot: [elderly, trembling, gender], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  af-jessica: {engine: kokoro, model: af_jessica, gender: female, sounds_like: [af-river, bf-alice, bf-lily, bm-daniel, bm-george], cannot: [child, gender], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  af-kore: {engine: kokoro, model: af_kore, gender: female, sounds_like: [af-nicole, af-nova, am-echo, am-fenrir, am-puck, bm-fable], cannot: [gender], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  af-nicole: {engine: kokoro, model: af_nicole, only_if_named: true, gender: female, sounds_like: [af-nova, am-echo, am-fenrir, am-puck, bm-fable, bm-lewis], cannot: [elderly, trembling, gender], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  af-nova: {engine: kokoro, model: af_nova, gender: female, sounds_like: [af-sarah, am-adam, am-echo, am-fenrir, am-puck, bf-isabella, bm-fable, bm-lewis], cannot: [gender], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  af-river: {engine: kokoro, model: af_river, gender: female, sounds_like: [bf-lily], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  af-sarah: {engine: kokoro, model: af_sarah, gender: female, sounds_like: [bf-emma, bf-isabella], cannot: [trembling], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  af-sky: {engine: kokoro, model: af_sky, gender: female, cannot: [child, gender], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  am-adam: {engine: kokoro, model: am_adam, gender: male, sounds_like: [am-echo, am-onyx, am-puck, bm-fable, bm-lewis], cannot: [trembling], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  am-echo: {engine: kokoro, model: am_echo, gender: male, sounds_like: [am-fenrir, am-michael, am-onyx, am-puck, bm-fable, bm-lewis], cannot: [child, trembling], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  am-eric: {engine: kokoro, model: am_eric, gender: male, sounds_like: [bm-daniel], cannot: [child, gender], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  am-fenrir: {engine: kokoro, model: am_fenrir, gender: male, sounds_like: [am-michael, am-puck, am-santa, bm-fable, bm-lewis], cannot: [trembling], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  am-liam: {engine: kokoro, model: am_liam, gender: male, sounds_like: [bm-daniel, bm-george], cannot: [trembling], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  am-michael: {engine: kokoro, model: am_michael, gender: male, sounds_like: [am-puck, bm-fable, bm-lewis], cannot: [elderly, trembling], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  am-onyx: {engine: kokoro, model: am_onyx, gender: male, sounds_like: [bm-fable, bm-lewis], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  am-puck: {engine: kokoro, model: am_puck, gender: male, sounds_like: [bm-fable, bm-lewis], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  am-santa: {engine: kokoro, model: am_santa, gender: male, cannot: [child, elderly, trembling, gender], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  bf-alice: {engine: kokoro, model: bf_alice, gender: female, sounds_like: [bf-lily, bm-george], cannot: [child, elderly, trembling, gender], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  bf-emma: {engine: kokoro, model: bf_emma, gender: female, license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  bf-isabella: {engine: kokoro, model: bf_isabella, gender: female, cannot: [trembling], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  bf-lily: {engine: kokoro, model: bf_lily, gender: female, sounds_like: [bm-daniel, bm-george], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  bm-daniel: {engine: kokoro, model: bm_daniel, gender: male, sounds_like: [bm-george], cannot: [child, elderly, trembling], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  bm-fable: {engine: kokoro, model: bm_fable, gender: male, sounds_like: [bm-lewis], cannot: [elderly, trembling, gender], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  bm-george: {engine: kokoro, model: bm_george, gender: male, cannot: [trembling, gender], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  bm-lewis: {engine: kokoro, model: bm_lewis, gender: male, cannot: [elderly, trembling], license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  ef-dora: {engine: kokoro, model: ef_dora, gender: female, language: es, license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  em-alex: {engine: kokoro, model: em_alex, gender: male, language: es, license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  em-santa: {engine: kokoro, model: em_santa, gender: male, language: es, license: Apache-2.0, credit: Kokoro-82M by hexgrad}
  ff-siwis: {engine: kokoro, model: ff_siwis, gender: female, language: fr, license: Apache-2.0, credit: Kokoro-82M by hexgrad}
