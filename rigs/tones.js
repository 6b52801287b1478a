// Runs in a page under test. It puts a tone in place of the microphone's sound, and measures what
// the page plays. rigs/voice.py calls it.

// biome-ignore lint/correctness/noUnusedVariables: the script that includes this file calls it
function installTones(pitch, addresses) {
  if (!navigator.mediaDevices) return; // a blank page
  const loudspeakers = new Set();
  const relayed = [];
  const analysers = new WeakMap();
  let audio;
  let volume;

  const ask = MediaDevices.prototype.getUserMedia;
  MediaDevices.prototype.getUserMedia = async function (wishes) {
    // Asked for all the same, since a browser allows more to a page that is recording.
    // Keep it, or WebKit ends the recording when it collects garbage, and then starts no sound.
    window.realMicrophone = await ask.call(this, { ...wishes, audio: { echoCancellation: false } });
    audio ??= new AudioContext();
    const oscillator = new OscillatorNode(audio, { frequency: pitch });
    const microphone = audio.createMediaStreamDestination();
    volume = new GainNode(audio, { gain: 0.3 });
    oscillator.connect(volume).connect(microphone);
    oscillator.start();
    return microphone.stream;
  };

  const play = HTMLMediaElement.prototype.play;
  HTMLMediaElement.prototype.play = function () {
    loudspeakers.add(this);
    return play.call(this);
  };

  const connect = AudioNode.prototype.connect;
  AudioWorkletNode.prototype.connect = function (target) {
    if (target === this.context.destination) relayed.push(analyse(this));
    return connect.call(this, target);
  };

  if (window.RTCPeerConnection) {
    const add = RTCPeerConnection.prototype.addIceCandidate;
    RTCPeerConnection.prototype.addIceCandidate = async function (candidate) {
      if (addresses.includes(candidate.candidate.split(" ")[4])) await add.call(this, candidate);
    };
  }

  function analyse(source) {
    const analyser = new AnalyserNode(source.context, { smoothingTimeConstant: 0 });
    source.connect(analyser);
    return { source, analyser };
  }

  function analyserOf(stream) {
    if (!analysers.has(stream))
      analysers.set(stream, analyse(audio.createMediaStreamSource(stream)));
    return analysers.get(stream);
  }

  /** To the nearest 100 Hz, or null if it is quiet. */
  function pitchOf(analyser) {
    const decibels = new Float32Array(analyser.frequencyBinCount);
    analyser.getFloatFrequencyData(decibels);
    const loudest = Math.max(...decibels);
    const hertz = (decibels.indexOf(loudest) * analyser.context.sampleRate) / analyser.fftSize;
    return loudest > -35 ? Math.round(hertz / 100) * 100 : null;
  }

  const direct = () =>
    [...loudspeakers]
      .filter(({ srcObject, paused, muted }) => srcObject && !paused && !muted)
      .map(({ srcObject }) => analyserOf(srcObject));

  window.tones = {
    pitch,
    heard: () =>
      [...direct(), ...relayed]
        .map(({ analyser }) => pitchOf(analyser))
        .filter(Boolean)
        .sort((a, b) => a - b),
    setHumming: (on) => {
      volume.gain.value = on ? 0.3 : 0;
    },
  };
}
