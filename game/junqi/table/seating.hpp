#pragma once

#include "engine/junqi/bot/bot.hpp"
#include "engine/junqi/setup.hpp"
#include "game/play/session.hpp"

namespace lianqi::junqi {

/// Who plays a game on this computer, and how. A save keeps it.
struct Seating {
    /// A seat with no bot is a person's.
    PerSeat<std::optional<BotLevel>> bots{};
    /// What each seat has been asked by its partner.
    PerSeat<Request> requests{};
    Seat bottom = Seat::South;
    /// For each move of a person; 0 for no limit.
    int seconds = 0;
    /// Makes the bots play differently from one game to the next.
    Seed seed = 1;

    /// One person, against and beside bots of one level.
    static Seating around(Seat person, BotLevel level = BotLevel::Normal);

    std::vector<Seat> people(const Setup& setup) const;
    /// Whether people who share the screen have pieces to hide from each other.
    bool needsCurtain(const Setup& setup) const;

    /// The bots that have a say in a draw. One whose partner is a person, and still playing, leaves it to
    /// them.
    std::vector<Seat> botsToConsult(const Standing& standing) const;

    /// "Computer · Hard", or "Player".
    Message playerAt(Seat seat) const;
    /// For the bot whose view this is.
    BotOptions optionsFor(const View& view) const;
};

Json toJson(const Seating& seating);

/// The seating in a session's progress, if it has one. Throws Error.
std::optional<Seating> seatingOf(const Session& session);

/// A game of a level that is about to be played on from its last move, with this seating.
Session seatedSession(Level level, const Seating& seating, const Places& places);

} // namespace lianqi::junqi
