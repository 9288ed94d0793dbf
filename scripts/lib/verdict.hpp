// A judge's verdicts.
#pragma once
#include <array>
#include <optional>
#include <string>
#include <utility>

// From WA on, every judge rejects.
enum class Verdict { AC, suboptimal, WA, TLE, MLE, OLE, RE, CE };

inline std::string get_verdict_name(Verdict verdict) {
	constexpr std::array names = {"AC", "suboptimal", "WA", "TLE", "MLE", "OLE", "RE", "CE"};
	return names[std::to_underlying(verdict)];
}

struct Mismatch {
	std::string board, expected, actual;
};

struct Judgement {
	Verdict verdict = Verdict::AC;
	std::string cause = {};  // one line
	std::optional<Mismatch> mismatch = {};
};

// Returns a line such as "RE: SIGSEGV".
inline std::string format_judgement(const Judgement& judgement) {
	return get_verdict_name(judgement.verdict) + ": " + judgement.cause;
}
