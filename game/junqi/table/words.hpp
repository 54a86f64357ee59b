#pragma once

#include "engine/junqi/bot/bot.hpp"

// What the screens of a game call things.
namespace lianqi::junqi {

/// To stand alone, where `titleOf` is for the middle of a sentence.
Message labelOf(Seat seat);
Message labelOf(Mode mode);
Message labelOf(See see, Mode mode);
Message labelOf(BotLevel level);
/// Why a seat is out. Empty if it is not.
Message labelOf(Fate fate);

/// "Four seats · Hidden"
Message variantOf(Mode mode, See see);

/// "North · Partner", as `viewer` would say.
Message roleOf(Seat seat, std::optional<Seat> viewer, Mode mode);

/// What the newest entry brought about beside its fight: a pass, a flag shown, a seat out. Often empty.
Message newsOf(const View& view);

/// Both for a game that is over: who won, as the viewer would put it, and how.
Message verdictOf(const View& view);
Message endingOf(const View& view);

} // namespace lianqi::junqi
