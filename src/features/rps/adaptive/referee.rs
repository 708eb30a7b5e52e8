//! Decides whose advice to take, and when to take nobody's and throw at random.

use super::panel::Panel;
use super::round::softmax;
use super::scoreboard::Scoreboard;

/// The mixer, and then a follower for each span of memory.
pub const ADVISERS: usize = 3;
/// The mixer's place on the panel.
pub const MIXER: usize = 0;

/// About how many rounds the advisers are judged over.
const SPAN: f32 = 800.0;
/// How strongly a lead of one round shifts the choice between advisers.
const EAGERNESS: f32 = 0.6;
/// The mixer reads people best, so another adviser must be this many rounds ahead to match it.
const MIXER_LEAD: f32 = 30.0;

/// How much of the form is kept from one round to the next. Forgetting lets it try again.
const FORM_KEEP: f32 = 0.998;
/// How many rounds the advice may fall behind before chance starts to replace it.
const WARY: f32 = 4.0;
/// How many rounds behind it is ignored altogether.
const BEATEN: f32 = 12.0;

/// Blends the advisers by their records (the Hedge algorithm), and watches how the blend does.
pub struct Referee<const N: usize> {
    scoreboard: Scoreboard<ADVISERS>,
    /// The advisers' votes on the coming round.
    advice: Panel<N, ADVISERS>,
    /// The advice blended: how far above or below an even share each throw should be.
    lean: [f32; N],
    /// What following `lean` would have won, whether or not it was followed.
    form: f32,
}

impl<const N: usize> Referee<N> {
    pub fn new() -> Self {
        Referee {
            scoreboard: Scoreboard::new(SPAN),
            advice: Panel::new(),
            lean: [0.0; N],
            form: 0.0,
        }
    }

    /// Scores the last advice, given what each throw would have gained.
    pub fn learn(&mut self, rewards: [f32; N]) {
        self.scoreboard.add(&self.advice.credit(rewards));
        let gained: f32 = (0..N).map(|throw| self.lean[throw] * rewards[throw]).sum();
        self.form = self.form * FORM_KEEP + gained;
    }

    /// Weighs the advisers' votes on what to throw next.
    pub fn weigh(&mut self, advice: Panel<N, ADVISERS>) {
        let mut scores = self.scoreboard.scores();
        scores[0][MIXER] += MIXER_LEAD;
        let mut weights = scores.map(|scores| scores.map(|score| score * EAGERNESS));
        softmax(weights.as_flattened_mut());
        self.lean = advice.blend(&weights);
        self.advice = advice;
    }

    /// How likely the computer should be to make each throw.
    pub fn plan(&self) -> [f32; N] {
        // Nobody beats uniform play, so retreating to it limits what a better mind can win.
        let boldness = ((self.form + BEATEN) / (BEATEN - WARY)).clamp(0.0, 1.0);
        self.lean.map(|lean| 1.0 / N as f32 + lean * boldness)
    }
}
